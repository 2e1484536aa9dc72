package bridge.support;

@OriginalName("System.Net.Http.Headers.AuthenticationHeaderValue")
public record Credentials(String scheme, String parameter) {
    @Override
    public String toString() {
        return parameter == null ? scheme : scheme + " " + parameter;
    }
}
