using System.IO;
using System.Linq;
using System.Net;
using System.Text;
using System.Web.Routing;
using System.Web.Script.Serialization;

namespace System.Web.Mvc;

public abstract class ActionResult
{
    public abstract void ExecuteResult(ControllerContext context);
}

public class EmptyResult : ActionResult
{
    public override void ExecuteResult(ControllerContext context) { }
}

public class ContentResult : ActionResult
{
    public string Content { get; set; }
    public string ContentType { get; set; }
    public Encoding ContentEncoding { get; set; }

    public override void ExecuteResult(ControllerContext context)
    {
        HttpResponseBase response = context.HttpContext.Response;
        response.ContentType = string.IsNullOrEmpty(ContentType) ? response.ContentType : ContentType;
        response.ContentEncoding = ContentEncoding ?? response.ContentEncoding;
        response.Write(Content);
    }
}

public class JavaScriptResult : ActionResult
{
    public string Script { get; set; }
    public override void ExecuteResult(ControllerContext context) => new ContentResult { Content = Script, ContentType = "application/x-javascript" }.ExecuteResult(context);
}

public enum JsonRequestBehavior { AllowGet, DenyGet }

public class JsonResult : ActionResult
{
    public object Data { get; set; }
    public string ContentType { get; set; }
    public Encoding ContentEncoding { get; set; }
    public JsonRequestBehavior JsonRequestBehavior { get; set; } = JsonRequestBehavior.DenyGet;
    public int? MaxJsonLength { get; set; }
    public int? RecursionLimit { get; set; }

    public override void ExecuteResult(ControllerContext context)
    {
        if (JsonRequestBehavior == JsonRequestBehavior.DenyGet && context.HttpContext.Request.HttpMethod == "GET")
            throw new InvalidOperationException("This JSON is not given to a GET request. To allow that, set JsonRequestBehavior to AllowGet.");
        var serializer = new JavaScriptSerializer();
        (serializer.MaxJsonLength, serializer.RecursionLimit) = (MaxJsonLength ?? serializer.MaxJsonLength, RecursionLimit ?? serializer.RecursionLimit);
        string type = string.IsNullOrEmpty(ContentType) ? "application/json" : ContentType;
        new ContentResult { Content = Data == null ? null : serializer.Serialize(Data), ContentType = type, ContentEncoding = ContentEncoding }.ExecuteResult(context);
    }
}

public class HttpStatusCodeResult(int statusCode, string statusDescription = null) : ActionResult
{
    public HttpStatusCodeResult(HttpStatusCode statusCode, string statusDescription = null) : this((int)statusCode, statusDescription) { }

    public int StatusCode => statusCode;
    public string StatusDescription => statusDescription;

    public override void ExecuteResult(ControllerContext context) => (context.HttpContext.Response.StatusCode, context.HttpContext.Response.StatusDescription) = (statusCode, statusDescription);
}

public class HttpNotFoundResult(string statusDescription = null) : HttpStatusCodeResult(404, statusDescription);

public class HttpUnauthorizedResult(string statusDescription = null) : HttpStatusCodeResult(401, statusDescription);

public class RedirectResult(string url, bool permanent = false) : ActionResult
{
    public string Url => url;
    public bool Permanent => permanent;
    public override void ExecuteResult(ControllerContext context) => context.HttpContext.Response.MoveTo(url, permanent ? 301 : 302);
}

public class RedirectToRouteResult(RouteValueDictionary routeValues) : ActionResult
{
    public RouteValueDictionary RouteValues => routeValues;
    public override void ExecuteResult(ControllerContext context) => context.HttpContext.Response.MoveTo(new UrlHelper(context.RequestContext).Link(routeValues), 302);
}

public abstract class FileResult(string contentType) : ActionResult
{
    public string ContentType => contentType;
    public string FileDownloadName { get; set; }

    public override void ExecuteResult(ControllerContext context)
    {
        HttpResponseBase response = context.HttpContext.Response;
        response.ContentType = contentType;
        if (!string.IsNullOrEmpty(FileDownloadName))
        {
            response.AddHeader("Content-Disposition", FileDownloadName.All(char.IsAscii)
                ? new Net.Mime.ContentDisposition { FileName = FileDownloadName }.ToString()
                : "attachment; filename*=UTF-8''" + Uri.EscapeDataString(FileDownloadName));
        }
        WriteFile(response);
    }

    protected abstract void WriteFile(HttpResponseBase response);
}

public class FileContentResult(byte[] fileContents, string contentType) : FileResult(contentType)
{
    public byte[] FileContents => fileContents;
    protected override void WriteFile(HttpResponseBase response) => response.BinaryWrite(fileContents);
}

public class FilePathResult(string fileName, string contentType) : FileResult(contentType)
{
    public string FileName => fileName;
    protected override void WriteFile(HttpResponseBase response) => response.TransmitFile(fileName);
}

public class FileStreamResult(Stream fileStream, string contentType) : FileResult(contentType)
{
    public Stream FileStream => fileStream;

    protected override void WriteFile(HttpResponseBase response)
    {
        using (fileStream)
            fileStream.CopyTo(response.OutputStream);
    }
}
