package bridge.support;

import java.util.Objects;

@OriginalName("System.Web.Mvc.JsonResult")
public class JsonResult extends ActionResult {
    public Object data;
    public String contentType;
    public JsonRequestBehavior behavior;

    public JsonResult() {
        this(null, null, JsonRequestBehavior.DENY_GET);
    }

    public JsonResult(Object data, String contentType, JsonRequestBehavior behavior) {
        this.data = data;
        this.contentType = contentType;
        this.behavior = behavior;
    }

    @Override
    public void executeResult(MvcContext context) {
        HttpContext web = HttpContext.current();
        if (behavior == JsonRequestBehavior.DENY_GET && web.getRequest().getHttpMethod().equals("GET")) {
            throw new InvalidOperationException("To allow GET requests, set JsonRequestBehavior to AllowGet.");
        }
        web.getResponse().setContentType(Objects.requireNonNullElse(contentType, "application/json"));
        if (data != null) {
            web.getResponse().write(JsonStyle.SCRIPT.write(data));
        }
    }
}
