<%@ WebHandler Language="C#" Class="SignIn" %>
using System.Web;
using System.Web.Security;

public class SignIn : IHttpHandler
{
    public bool IsReusable { get { return true; } }

    public void ProcessRequest(HttpContext context)
    {
        FormsAuthentication.SetAuthCookie(context.Request["user"], false);
    }
}
