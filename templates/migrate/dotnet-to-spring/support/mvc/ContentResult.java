package bridge.support;

import java.util.Objects;

@OriginalName("System.Web.Mvc.ContentResult")
public class ContentResult extends ActionResult {
    public String content;
    public String contentType;

    public ContentResult(String content, String contentType) {
        this.content = content;
        this.contentType = contentType;
    }

    @Override
    public void executeResult(MvcContext context) {
        HttpResponse response = HttpContext.current().getResponse();
        response.setContentType(Objects.requireNonNullElse(contentType, response.getContentType()));
        response.write(content);
    }
}
