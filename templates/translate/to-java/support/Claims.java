package bridge.support;

import java.util.List;

/** What has claims. Their types ignore case, and their values do not. */
public interface Claims {
    List<Claim> getClaims();

    default List<Claim> findAll(String type) {
        return getClaims().stream().filter(claim -> claim.type().equalsIgnoreCase(type)).toList();
    }

    default Claim findFirst(String type) {
        return findAll(type).stream().findFirst().orElse(null);
    }

    default String firstValue(String type) {
        return findAll(type).stream().findFirst().map(Claim::value).orElse(null);
    }

    default boolean hasClaim(String type, String value) {
        return findAll(type).stream().anyMatch(claim -> claim.value().equals(value));
    }
}
