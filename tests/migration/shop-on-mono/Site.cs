using System;
using System.Configuration;
using System.IO;
using System.Security.Principal;
using System.Threading;
using System.Web;
using System.Web.Http;
using System.Web.Mvc;
using System.Web.Routing;
using System.Web.Script.Serialization;
#if !MONO
using System.Web.Http.Cors;
using Microsoft.Practices.Unity;
#endif

namespace Shop
{
    public class Global : HttpApplication
    {
        public static string Started = "no";

        void Application_Start()
        {
            HttpConfiguration config = GlobalConfiguration.Configuration;
#if !MONO
            var container = new UnityContainer();
            container.RegisterType<IStock, Stock>(new ContainerControlledLifetimeManager());
            container.RegisterType<IPricing, Pricing>();
            config.DependencyResolver = new UnityDependencyResolver(container);
            config.MapHttpAttributeRoutes();
            var cors = new EnableCorsAttribute("http://a.example, http://b.example", "*", "*", "X-Trace");
            config.EnableCors(cors);
#endif
            config.Routes.MapHttpRoute("Dated", "api/diary/{year}/{kind}", new { controller = "Diary", kind = "all" }, new { year = @"(19|20)\d\d" });
            config.Routes.MapHttpRoute("Calls", "rpc/{controller}/{action}");
            config.Routes.MapHttpRoute("Default", "api/{controller}/{id}", new { id = RouteParameter.Optional });
            var formatters = config.Formatters;
            formatters.Remove(formatters.XmlFormatter);
            config.Filters.Add(new TraceAttribute("global"));
            config.MessageHandlers.Add(new PartnerHandler());
            Routes(RouteTable.Routes);
            Started = "yes";
        }

        static void Routes(RouteCollection routes)
        {
            routes.MapRoute("Pages", "mvc/{controller}/{action}/{id}", new { action = "Index", id = UrlParameter.Optional });
        }

        protected void Application_BeginRequest(object sender, EventArgs e)
        {
            Context.Items["trace"] = "begin";
            if (Request.QueryString["maintenance"] == "1")
            {
                Response.StatusCode = 503;
                Response.Write("closed for now");
                CompleteRequest();
            }
        }

        protected void Application_Error(object sender, EventArgs e)
        {
            if (Server.GetLastError() is TimeoutException)
            {
                Server.ClearError();
                Response.StatusCode = 504;
                Response.Write("too slow");
            }
        }
    }

    public class RoleModule : IHttpModule
    {
        public void Init(HttpApplication application)
        {
            application.PostAuthenticateRequest += (sender, e) =>
            {
                HttpContext context = ((HttpApplication)sender).Context;
                if (context.Request.IsAuthenticated && context.User.Identity.Name == "ann")
                    Thread.CurrentPrincipal = context.User = new GenericPrincipal(context.User.Identity, new[] { "Clerk" });
            };
        }

        public void Dispose() { }
    }

    public class Echo : IHttpHandler
    {
        const string Password = "made-up-literal-3";

        public bool IsReusable { get { return true; } }

        public void ProcessRequest(HttpContext context)
        {
            HttpRequest request = context.Request;
            HttpResponse response = context.Response;
            response.ContentType = "text/plain";
            switch (request.QueryString["do"])
            {
                case "values":
                    response.Write(string.Join("|", request.HttpMethod, request["A"], request.Form["b"], request.Params["a"], request.Headers["x-note"], request.Url.PathAndQuery));
                    response.Write(request.Cookies["Theme"] == null ? "no theme" : request.Cookies["Theme"].Value);
                    break;
                case "body":
                    var order = new JavaScriptSerializer().Deserialize<Line>(new StreamReader(request.InputStream).ReadToEnd());
                    response.Write(new JavaScriptSerializer().Serialize(order));
                    break;
                case "settings":
                    response.Write(ConfigurationManager.AppSettings["SHOP:greeting"] + ConfigurationManager.AppSettings["Region"]);
                    response.Write(Global.Started + 1234.5m.ToString("C") + new DateTime(2012, 10, 1).ToShortDateString() + (request["word"] == Password));
                    break;
                case "cookie":
                    response.Cookies.Add(new HttpCookie("Theme", "dark") { HttpOnly = true, Expires = new DateTime(2099, 1, 2, 0, 0, 0, DateTimeKind.Utc) });
                    response.AddHeader("X-Trace", "sent");
                    response.Write("before");
                    response.End();
                    response.Write("after");
                    break;
                case "file":
                    response.Write(request.Files["doc"].FileName + request.Files["doc"].ContentLength + request.Form["title"]);
                    break;
                case "redirect":
                    response.Write("lost");
                    response.Redirect("~/elsewhere?a=1");
                    break;
                case "slow":
                    throw new TimeoutException();
                case "gone":
                    throw new HttpException(410, "gone");
                default:
                    throw new InvalidOperationException("secret detail");
            }
        }
    }
}
