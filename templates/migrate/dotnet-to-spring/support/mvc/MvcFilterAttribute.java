package bridge.support;

@OriginalName("System.Web.Mvc.FilterAttribute")
public class MvcFilterAttribute implements MvcFilter {
    /** Lower numbers run first. */
    public int order = -1;
}
