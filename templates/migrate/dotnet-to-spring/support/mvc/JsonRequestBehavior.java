package bridge.support;

/** Whether JSON may be the answer to GET. */
@OriginalName("System.Web.Mvc.JsonRequestBehavior")
public final class JsonRequestBehavior extends OpenEnum<JsonRequestBehavior> {
    private static final Members<JsonRequestBehavior> MEMBERS = Members.plain(JsonRequestBehavior.class, JsonRequestBehavior::new);

    public static final JsonRequestBehavior ALLOW_GET = MEMBERS.add("AllowGet", 0);
    public static final JsonRequestBehavior DENY_GET = MEMBERS.add("DenyGet", 1);

    private JsonRequestBehavior(long bits) {
        super(MEMBERS, bits);
    }

    public static JsonRequestBehavior of(int value) {
        return MEMBERS.of(value);
    }

    public int value() {
        return (int) bits();
    }
}
