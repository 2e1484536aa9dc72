using System;
using System.Collections.Generic;
using System.Configuration;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Net.Http.Headers;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using System.Web;
using System.Web.Http;
using System.Web.Http.Controllers;
using System.Web.Http.Filters;

namespace Shop
{
    public class PartnerHandler : DelegatingHandler
    {
        protected override async Task<HttpResponseMessage> SendAsync(HttpRequestMessage request, CancellationToken token)
        {
            IEnumerable<string> keys;
            if (request.Headers.TryGetValues("X-Partner", out keys) && keys.First() != ConfigurationManager.AppSettings["PartnerApiKey"])
                return new HttpResponseMessage(HttpStatusCode.Forbidden);
            HttpResponseMessage response = await base.SendAsync(request, token);
            if (keys != null)
                response.Headers.Add("X-Partner", "known");
            return response;
        }
    }

    [AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
    public class TraceAttribute : ActionFilterAttribute
    {
        readonly string name;

        public TraceAttribute(string name) { this.name = name; }

        public Colour Colour { get; set; }

        public override void OnActionExecuting(HttpActionContext context)
        {
            object before;
            context.Request.Properties.TryGetValue("trace", out before);
            context.Request.Properties["trace"] = before + "/" + name + Colour;
        }

        public override void OnActionExecuted(HttpActionExecutedContext context)
        {
            if (context.Response != null && context.ActionContext.ActionDescriptor.ActionName == "Traced")
                context.Response.Headers.Add("X-Trace", name);
        }
    }

    public class MissingAsNotFoundAttribute : ExceptionFilterAttribute
    {
        public override void OnException(HttpActionExecutedContext context)
        {
            if (context.Exception is KeyNotFoundException)
                context.Response = context.Request.CreateResponse(HttpStatusCode.NotFound, new { Problem = context.Exception.Message });
        }
    }

    public class ShiftAttribute : AuthorizeAttribute
    {
        public override void OnAuthorization(HttpActionContext context)
        {
            if (context.ActionDescriptor.GetCustomAttributes<AllowAnonymousAttribute>().Any()) return;
            base.OnAuthorization(context);
            if (context.Response == null && !context.Request.Headers.Contains("X-Shift"))
                context.Response = new HttpResponseMessage(HttpStatusCode.Forbidden);
        }
    }

    public class OrdersController : ApiController
    {
        public IEnumerable<string> GetAll(int take = 2, string sort = "id") { return Enumerable.Repeat(sort, take); }

        public string GetByName(string name) { return "name " + name; }

        public string GetByBoth(string name, int size) { return "both " + name + size; }

        public Order Get(int id)
        {
            if (id == 0) return null;
            return new Order
            {
                Id = id, note_text = "a \"b\" <\u00e9>\n", URL = "/x", IsPaid = true, Colour = Colour.Green, Extras = Extras.Wrap | Extras.Card,
                Weight = 2, Discount = 1.50m, Placed = new DateTime(2012, 10, 1, 9, 30, 0, 120), Shipped = new DateTime(2012, 10, 2, 0, 0, 0, DateTimeKind.Utc),
                Codes = new[] { 1L, 1L << 40 }, Lines = { new Line { Sku = "A", Price = 3 } }, Totals = new Dictionary<string, int> { { "Net", 1 } }, Hidden = "no"
            };
        }

        public Order Post(Order order) { return order; }

        public string Put(int id, [FromBody] string text) { return id + ":" + text; }

        public void Delete(int id) { }
    }

    public class DiaryController : ApiController
    {
        public string Get(int year, string kind) { return year + kind; }
    }

    [Trace("class")]
    public class ToolsController : ApiController
    {
        [HttpGet]
        public object Scalars(decimal amount, DateTime day, Guid id, bool flag, int? count = null, Colour colour = Colour.Green)
        {
            return new { amount, Day = day, ID = id, flag, count, colour, Nested = new[] { new { Half = 0.5f } }, Span = TimeSpan.FromMinutes(90), Bytes = new byte[] { 1, 200 } };
        }

        [HttpGet]
        public Line Search([FromUri] Line line) { return line; }

        [HttpGet]
        public Page<Card> Cards() { return new Page<Card> { Items = new[] { new Card { LastFour = "1234", Number = "hidden" } } }; }

        [HttpPost]
        public int Count(Page<Line> page) { return page.Items.Sum(line => line.Count); }

        [HttpPost]
        public object Join(Signup signup)
        {
            return ModelState.Values.SelectMany(state => state.Errors).Select(error => error.ErrorMessage).OrderBy(text => text).ToList();
        }

        [HttpGet, Trace("action", Colour = Colour.Green)]
        public string Traced() { return HttpContext.Current.Items["trace"] + "" + Request.Properties["trace"]; }

        [AcceptVerbs("GET", "POST"), ActionName("file")]
        public HttpResponseMessage Download(HttpRequestMessage request)
        {
            var response = new HttpResponseMessage(HttpStatusCode.Accepted) { Content = new StringContent(request.Method + ",\u00e9", Encoding.UTF8, "text/csv") };
            response.Content.Headers.ContentDisposition = new ContentDispositionHeaderValue("attachment") { FileName = "a b.csv" };
            response.Headers.Location = new Uri("http://shop.example/files/1");
            return response;
        }

        [HttpGet]
        public async Task<string> Later(int number)
        {
            return "later " + await Task.FromResult(number * 2);
        }

        [HttpGet, MissingAsNotFound]
        public string Fail(string how)
        {
            if (how == "missing") throw new KeyNotFoundException("no such thing");
            if (how == "answer") throw new HttpResponseException(Request.CreateResponse(HttpStatusCode.Conflict, "taken"));
            throw new InvalidOperationException("secret detail");
        }

        [HttpGet]
        public object Query(int least)
        {
            IQueryable<Line> lines = new[] { new Line { Sku = "b", Count = 2 }, new Line { Sku = "a", Count = 3 }, new Line() }.AsQueryable();
            return new { Found = lines.Where(line => line.Count >= least).OrderBy(line => line.Sku).Select(line => line.Sku).Take(5), Start = new DateTime() };
        }

        [HttpGet]
        public string Links()
        {
            return Request.GetRouteData().Values["action"] + " " + Url.Route("Default", new { id = 4, q = "a b" }) + " " + Url.Route("Default", new { controller = "orders" });
        }

        [HttpGet]
        public string Close() { return "only when asked"; }

        [HttpGet]
        public string NotMoved() { return "old"; }
    }

    [Authorize]
    public abstract class GuardedController<T> : ApiController
    {
        [HttpGet]
        public string Inherited(T key) { return Thread.CurrentPrincipal.Identity.Name + key; }
    }

    public class VaultController : GuardedController<int>
    {
        string hours;

        protected override void Initialize(HttpControllerContext context)
        {
            base.Initialize(context);
            hours = "nine to five";
        }

        [HttpGet, AllowAnonymous, Shift]
        public string Hours() { return hours; }

        [HttpGet, Authorize(Roles = "Manager, Clerk")]
        public string ByRole() { return "role"; }

        [HttpGet, Authorize(Users = "BOB")]
        public string ByName() { return "name"; }

        [HttpGet, Shift(Roles = "Clerk")]
        public string OnShift() { return "shift"; }
    }
}
