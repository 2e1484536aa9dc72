using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Runtime.ExceptionServices;
using System.Threading;
using System.Threading.Tasks;
using System.Web;
using System.Web.Mvc;
using System.Web.Routing;
using System.Web.Script.Serialization;
using Microsoft.AspNetCore.Mvc.ActionConstraints;
using Microsoft.AspNetCore.Mvc.Controllers;
using Core = Microsoft.AspNetCore.Mvc.Filters;

namespace Bridge.Support;

/// <summary>Gives each MVC <see cref="Controller"/> MVC's filters, binding and results.</summary>
public sealed class MvcControllers() : OldControllers(typeof(Controller)), IActionConstraint
{
    public int Order => int.MaxValue;
    protected override IActionConstraint Constraint => this;

    protected override object Resolve(Type controller) => DependencyResolver.Current.GetService(controller);

    public bool Accept(ActionConstraintContext context) => true;

    public override async Task OnActionExecutionAsync(Core.ActionExecutingContext core, Core.ActionExecutionDelegate next)
    {
        var (controller, action) = ((Controller)core.Controller, (ControllerActionDescriptor)core.ActionDescriptor);
        var descriptor = new ActionDescriptor(action.MethodInfo, new ControllerDescriptor(controller.GetType(), action.ControllerName));
        Dictionary<string, object> given = RouteValues(action, core.RouteData.Values);
        var route = new RouteData { Values = new RouteValueDictionary(given) { ["controller"] = action.ControllerName, ["action"] = descriptor.ActionName } };
        ControllerContext context = controller.Begin(new RequestContext(HttpContext.Current, route));
        if (!descriptor.Attributes<System.Web.Mvc.ActionMethodSelectorAttribute>().All(selector => selector.IsValidForRequest(context, action.MethodInfo)))
            throw new HttpException(404, $"No action {descriptor.ActionName} takes this request.");

        List<object> filters = descriptor.Filters(controller);
        try
        {
            if (Authorize(context, descriptor, filters) is { } refusal)
            {
                refusal.ExecuteResult(context);
            }
            else
            {
                var executing = new ActionExecutingContext(context, descriptor, Bind(controller, action.MethodInfo, given));
                ActionExecutedContext executed = await Act(executing, [.. filters.OfType<IActionFilter>()], async () => await Call(core, next, executing.ActionParameters) switch
                {
                    ActionResult result => result,
                    null => new EmptyResult(),
                    var value => new ContentResult { Content = Convert.ToString(value, CultureInfo.InvariantCulture) },
                });
                Show(new ResultExecutingContext(context, executed.Result ?? new EmptyResult()), [.. filters.OfType<IResultFilter>()]);
            }
        }
        catch (Exception error) when (error is not ThreadAbortException)
        {
            var failed = new ExceptionContext(context, error);
            filters.OfType<IExceptionFilter>().Reverse().ToList().ForEach(filter => filter.OnException(failed));
            if (!failed.ExceptionHandled)
                throw;
            failed.Result?.ExecuteResult(context);
        }
        Conclude(core);
    }

    private static ActionResult Authorize(ControllerContext context, ActionDescriptor descriptor, List<object> filters)
    {
        var attempt = new AuthorizationContext(context, descriptor);
        foreach (IAuthorizationFilter filter in filters.OfType<IAuthorizationFilter>().TakeWhile(_ => attempt.Result == null))
            filter.OnAuthorization(attempt);
        return attempt.Result;
    }

    private static async Task<ActionExecutedContext> Act(ActionExecutingContext context, IActionFilter[] filters, Func<Task<ActionResult>> action)
    {
        if (filters is not [var filter, .. var rest])
            return new ActionExecutedContext(context, context.ActionDescriptor) { Result = await action() };
        filter.OnActionExecuting(context);
        if (context.Result != null)
            return new ActionExecutedContext(context, context.ActionDescriptor) { Result = context.Result, Canceled = true };
        ActionExecutedContext executed;
        try
        {
            executed = await Act(context, rest, action);
        }
        catch (Exception error) when (error is not ThreadAbortException)
        {
            executed = new ActionExecutedContext(context, context.ActionDescriptor) { Exception = error };
        }
        filter.OnActionExecuted(executed);
        if (executed.Exception != null && !executed.ExceptionHandled)
            ExceptionDispatchInfo.Throw(executed.Exception);
        return executed;
    }

    private static void Show(ResultExecutingContext context, IResultFilter[] filters)
    {
        if (filters is not [var filter, .. var rest])
        {
            context.Result.ExecuteResult(context);
            return;
        }
        filter.OnResultExecuting(context);
        if (context.Cancel)
            return;
        Show(context, rest);
        filter.OnResultExecuted(new ResultExecutedContext(context, context.Result));
    }

    private static Dictionary<string, object> Bind(Controller controller, MethodInfo action, Dictionary<string, object> route)
    {
        HttpRequest request = HttpContext.Current.Request;
        request.ValidatesInput = controller.ValidateRequest;
        ValueBinder binder = new ValueBinder(controller.ModelState.AddModelError) { IsMvc = true };
        binder.Add(request.RawForm, CultureInfo.CurrentCulture, controller.ValidateRequest);
        if (request.ContentType.StartsWith("application/json", StringComparison.OrdinalIgnoreCase))
            Flatten(binder, "", new JavaScriptSerializer().DeserializeObject(request.ContentEncoding.GetString(request.Body)));
        binder.Add(route);
        binder.Add(request.RawQuery, CultureInfo.InvariantCulture, controller.ValidateRequest);
        foreach (var files in Enumerable.Range(0, request.Files.Count).GroupBy(request.Files.GetKey, index => (object)request.Files[index]))
            binder.Add(files.Key, [.. files], CultureInfo.InvariantCulture);

        var arguments = new Dictionary<string, object>(StringComparer.OrdinalIgnoreCase);
        foreach (ParameterInfo parameter in action.GetParameters())
        {
            var (type, own) = (parameter.ParameterType, parameter.GetCustomAttribute<BindAttribute>());
            binder.Admits = (model, name, depth) => model.GetCustomAttribute<BindAttribute>()?.IsPropertyAllowed(name) != false && (depth > 0 || own?.IsPropertyAllowed(name) != false);
            string prefix = own?.Prefix ?? parameter.Name;
            object value = type == typeof(FormCollection) ? new FormCollection(request.Form)
                : type == typeof(CancellationToken) ? HttpContext.Current.Core.RequestAborted
                : binder.BindParameter(type, prefix) ?? (parameter.HasDefaultValue ? parameter.DefaultValue ?? ValueBinder.DefaultOf(type) : null);
            if (value == null && type.IsValueType && Nullable.GetUnderlyingType(type) == null)
                throw new ArgumentException($"The parameters dictionary contains a null entry for parameter '{parameter.Name}' of non-nullable type '{type}'.");
            ValueBinder.Validate(value, binder.Has(prefix) ? prefix : "", controller.AddFirstError);
            arguments[parameter.Name] = value;
        }
        return arguments;
    }

    private static void Flatten(ValueBinder binder, string key, object value)
    {
        if (value is Dictionary<string, object> members)
            members.ToList().ForEach(member => Flatten(binder, key == "" ? member.Key : $"{key}.{member.Key}", member.Value));
        else if (value is object[] items)
            items.Index().ToList().ForEach(item => Flatten(binder, $"{key}[{item.Index}]", item.Item));
        else if (key != "")
            binder.Add(key, [value], CultureInfo.CurrentCulture);
    }
}
