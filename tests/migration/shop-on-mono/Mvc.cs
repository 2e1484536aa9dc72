using System;
using System.Collections.Generic;
using System.Linq;
using System.Web;
using System.Web.Mvc;

namespace Shop.Pages
{
    public class OwnerOnlyAttribute : AuthorizeAttribute
    {
        protected override bool AuthorizeCore(HttpContextBase context)
        {
            return base.AuthorizeCore(context) && context.User.Identity.Name == context.Request["owner"];
        }
    }

    public class JsonErrorAttribute : FilterAttribute, IExceptionFilter
    {
        public void OnException(ExceptionContext context)
        {
            context.ExceptionHandled = true;
            context.HttpContext.Response.StatusCode = 422;
            context.Result = new JsonResult { Data = new { error = context.Exception.Message }, JsonRequestBehavior = JsonRequestBehavior.AllowGet };
        }
    }

    public class BasketController : Controller
    {
        protected override void OnActionExecuting(ActionExecutingContext context)
        {
            if (Request["skip"] != null)
                context.Result = Content("skipped " + context.ActionDescriptor.ActionName);
        }

        public ActionResult Index(int? id, string name = "all")
        {
            var placed = new DateTime(2012, 10, 1, 0, 0, 0, DateTimeKind.Utc);
            return Json(new { id, name, placed, Price = 3.0m, Half = 2d, Colour = Colour.Green, Text = "\u00e9\n" }, JsonRequestBehavior.AllowGet);
        }

        public JsonResult Add(Line line, int[] codes, bool gift = false) { return Json(new { line, codes, gift }); }

        [HttpPost]
        public ActionResult Many(List<Line> lines) { return Content(string.Join(",", lines.Select(line => line.Sku + line.Count)), "text/plain"); }

        [HttpPost]
        public ActionResult Join(Signup signup) { return Json(new { ModelState.IsValid, Wrong = ModelState.Where(it => it.Value.Errors.Count > 0).Select(it => it.Key).OrderBy(key => key) }); }

        public string Plain(int number) { return "number " + number; }

        public ActionResult Missing() { return HttpNotFound(); }

#if !MONO
        public ActionResult Refused() { return new HttpStatusCodeResult(System.Net.HttpStatusCode.BadRequest); }
#endif

        public ActionResult Export() { return File(new byte[] { 65, 66 }, "text/csv", "list.csv"); }

        [JsonError]
        public ActionResult Broken() { throw new FormatException("bad"); }

        [OwnerOnly]
        public ActionResult Mine() { return Content("mine"); }

        public ActionResult Shown() { return View(); }
    }
}
