using System;
using System.Collections.Generic;
using System.Configuration;
using System.IO;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Web;
using System.Web.Http;
using System.Web.Http.Controllers;
using System.Web.Http.Filters;

namespace Shop.Texts
{
    public class Banner
    {
        public event EventHandler Shown;

        public string Show(Func<string, string> style)
        {
            if (Shown != null) Shown(this, EventArgs.Empty);
            return style("sale");
        }
    }
}

namespace Shop
{
    using Texts;

    public class LimitsSection : ConfigurationSection
    {
        [ConfigurationProperty("most")]
        public int Most { get { return (int)this["most"]; } }

        [ConfigurationProperty("password")]
        public string Password { get { return (string)this["password"]; } }
    }

    public class InSessionAttribute : ActionFilterAttribute
    {
        public override void OnActionExecuting(HttpActionContext context)
        {
            if (Visitor() == null) context.Response = new HttpResponseMessage(HttpStatusCode.Unauthorized);
        }

        static object Visitor() { return HttpContext.Current.Session["user"]; }
    }

    public class ExtrasController : ApiController
    {
        [HttpGet]
        public string Banner()
        {
            var banner = new Banner();
            int shown = 0;
            banner.Shown += delegate { shown++; };
            return banner.Show(text => text.ToUpper()) + shown + File.Exists("no such file");
        }

        [HttpGet]
        public string Limits()
        {
            var limits = (LimitsSection)ConfigurationManager.GetSection("shop/limits");
            return limits.Most + " " + limits.Password.Length;
        }

        [HttpGet]
        public int Sum([FromUri] int[] numbers) { return numbers.Sum(); }

        [HttpPost]
        public string Raw() { return Request.Content.ReadAsStringAsync().Result; }

        [HttpGet]
        public Dictionary<string, object> Mixed() { return new Dictionary<string, object> { { "a", null }, { "b", 2.0 }, { "c", 'x' } }; }

        [HttpGet]
        public string Swallows()
        {
            try { return Remembered(); }
            catch (Exception) { return "nothing"; }
        }

        [HttpGet, InSession]
        public string BySession() { return "open"; }

        [HttpGet]
#if !DEBUG
        [Authorize]
#endif
        public string Released() { return "signed in"; }

        [HttpGet]
        public string Local() { return HttpContext.Current.Request.IsLocal.ToString(); }

        [HttpGet]
        public string Copied()
        {
            var first = new List<int[]> { new[] { 1 } };
            using (var memory = new MemoryStream())
            {
                var formatter = new System.Runtime.Serialization.Formatters.Binary.BinaryFormatter();
                formatter.Serialize(memory, first);
                memory.Position = 0;
                var second = (List<int[]>)formatter.Deserialize(memory);
                second[0][0]++;
                return first[0][0] + " " + second[0][0];
            }
        }

        [HttpGet]
        public bool OnPage() { return HttpContext.Current.Handler is System.Web.UI.Page; }

        static string Remembered() { return (string)HttpContext.Current.Session["last"]; }
    }
}
