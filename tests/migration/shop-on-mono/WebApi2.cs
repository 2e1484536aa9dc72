// Mono has none of this, so what it answers is written in requests.txt.
#if !MONO
using System;
using System.Net;
using System.Net.Http;
using System.Security.Claims;
using System.Threading;
using System.Threading.Tasks;
using System.Web.Http;
using System.Web.Http.Controllers;
using System.Web.Http.Cors;
using System.Web.Http.Filters;
using Newtonsoft.Json;
using Newtonsoft.Json.Converters;

namespace Shop
{
    public interface IStock { int Take(); }

    public interface IPricing { string Next(); }

    public class Stock : IStock
    {
        int taken;

        public int Take() { return ++taken; }
    }

    public class Pricing : IPricing
    {
        readonly IStock stock;
        int asked;

        public Pricing(IStock stock) { this.stock = stock; }

        public string Next() { return stock.Take() + "/" + ++asked; }
    }

    public class Product
    {
        [JsonProperty("product_name")]
        public string Name { get; set; }
        [JsonIgnore]
        public int Cost { get; set; }
        [JsonConverter(typeof(StringEnumConverter))]
        public Colour Colour { get; set; }
    }

    [RoutePrefix("v2/products")]
    public class ProductsController : ApiController
    {
        static readonly log4net.ILog Log = log4net.LogManager.GetLogger(System.Reflection.MethodBase.GetCurrentMethod().DeclaringType);
        readonly IPricing pricing;

        public ProductsController(IPricing pricing) { this.pricing = pricing; }

        [HttpGet, Route("{id:int:min(1)}", Name = "Product")]
        public IHttpActionResult ById(int id)
        {
            if (id > 9) throw new HttpResponseException(HttpStatusCode.Gone);
            return id == 9 ? (IHttpActionResult)NotFound() : Ok(pricing.Next());
        }

        [HttpGet, Route("{name}"), EnableCors(origins: "*", headers: "*", methods: "get", SupportsCredentials = true)]
        public IHttpActionResult ByName(string name) { return BadRequest("no " + name); }

        [HttpGet, Route("~/v2/files/{*path}")]
        public async Task<string> Files(string path)
        {
            await Task.Delay(1);
            Log.InfoFormat("{0} is asked for", path);
            return JsonConvert.SerializeObject(new { path, Name = ((ClaimsPrincipal)User).FindFirst(ClaimTypes.Name).Value });
        }

        [HttpPost, Route("")]
        public IHttpActionResult Add(Product product)
        {
            if (!ModelState.IsValid) return BadRequest(ModelState);
            return CreatedAtRoute("Product", new { id = product.Cost }, product);
        }
    }

    public class LaterCheckAttribute : AuthorizationFilterAttribute
    {
        public override Task OnAuthorizationAsync(HttpActionContext context, CancellationToken token) { return Task.FromResult(0); }
    }

    public class DirectoryCheckAttribute : AuthorizeAttribute
    {
        protected override bool IsAuthorized(HttpActionContext context) { return Vendor.Directory.Knows(context.Request); }
    }

    public class TokenAttribute : ActionFilterAttribute, IAuthenticationFilter
    {
        public Task AuthenticateAsync(HttpAuthenticationContext context, CancellationToken token) { return Task.FromResult(0); }

        public Task ChallengeAsync(HttpAuthenticationChallengeContext context, CancellationToken token) { return Task.FromResult(0); }
    }

    [RoutePrefix("v2/closed")]
    public class ClosedController : ApiController
    {
        [HttpGet, Route("library"), Vendor.RequireScope("read")]
        public string Library() { return "open"; }

        [HttpGet, Route("override"), LaterCheck]
        public string Override() { return "open"; }

        [HttpGet, Route("gap"), DirectoryCheck]
        public string Gap() { return "open"; }

        [HttpGet, Route("demand")]
        public string Demand() { return Wages(); }

        [System.Security.Permissions.PrincipalPermission(System.Security.Permissions.SecurityAction.Demand, Role = "Manager")]
        static string Wages() { return "open"; }

        [HttpGet, Route("interface"), Token]
        public string Interface() { return "open"; }
    }
}
#endif
