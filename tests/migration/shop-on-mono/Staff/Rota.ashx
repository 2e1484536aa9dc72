<%@ WebHandler Language="C#" Class="Rota" %>
using System.Web;

public class Rota : IHttpHandler
{
    public bool IsReusable { get { return false; } }

    public void ProcessRequest(HttpContext context)
    {
        context.Response.ContentType = "text/plain";
        context.Response.Write("for " + context.User.Identity.Name);
    }
}
