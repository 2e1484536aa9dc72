package bridge.support;

@OriginalName("System.Web.Mvc.FileResult")
public class FileResult extends ActionResult {
    private final HttpContent content;
    private final String contentType;
    private final String name;

    public FileResult(HttpContent content, String contentType, String name) {
        this.content = content;
        this.contentType = contentType;
        this.name = name;
    }

    @Override
    public void executeResult(MvcContext context) {
        HttpResponse response = HttpContext.current().getResponse();
        response.setContentType(contentType);
        if (name != null && !name.isEmpty()) {
            HeaderValue disposition = new HeaderValue("attachment");
            boolean isAscii = name.matches("[ -~]*");
            disposition.set(isAscii ? "filename" : "filename*", isAscii ? name : "UTF-8''" + WebText.escapeData(name));
            response.addHeader("Content-Disposition", disposition.toString());
        }
        response.getOutputStream().write(content.bytes());
    }
}
