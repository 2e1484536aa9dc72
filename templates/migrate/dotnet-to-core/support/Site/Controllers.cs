global using AcceptVerbsAttribute = Microsoft.AspNetCore.Mvc.AcceptVerbsAttribute;
global using HttpDeleteAttribute = Microsoft.AspNetCore.Mvc.HttpDeleteAttribute;
global using HttpGetAttribute = Microsoft.AspNetCore.Mvc.HttpGetAttribute;
global using HttpHeadAttribute = Microsoft.AspNetCore.Mvc.HttpHeadAttribute;
global using HttpOptionsAttribute = Microsoft.AspNetCore.Mvc.HttpOptionsAttribute;
global using HttpPatchAttribute = Microsoft.AspNetCore.Mvc.HttpPatchAttribute;
global using HttpPostAttribute = Microsoft.AspNetCore.Mvc.HttpPostAttribute;
global using HttpPutAttribute = Microsoft.AspNetCore.Mvc.HttpPutAttribute;
global using RouteAttribute = Microsoft.AspNetCore.Mvc.RouteAttribute;
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.ExceptionServices;
using System.Threading.Tasks;
using Microsoft.AspNetCore.Mvc;
using Microsoft.AspNetCore.Mvc.ActionConstraints;
using Microsoft.AspNetCore.Mvc.ApplicationModels;
using Microsoft.AspNetCore.Mvc.Controllers;
using Microsoft.AspNetCore.Mvc.Filters;
using Microsoft.AspNetCore.Mvc.Routing;
using Microsoft.Extensions.DependencyInjection;

namespace Bridge.Support;

/// <summary>
/// ASP.NET Core finds, routes, creates and calls the controllers. For those of one old base class, a subclass of this
/// binds the parameters, runs the old filters and writes the result, as the old framework did.
/// </summary>
public abstract class OldControllers(Type baseClass) : IApplicationModelConvention, IAsyncActionFilter
{
    public abstract Task OnActionExecutionAsync(ActionExecutingContext context, ActionExecutionDelegate next);

    /// <summary>Chooses among the actions of one URL.</summary>
    protected abstract IActionConstraint Constraint { get; }

    /// <summary>From the application's own resolver, if it has one.</summary>
    protected abstract object Resolve(Type controller);

    public void AddTo(IMvcBuilder mvc)
    {
        mvc.AddMvcOptions(options => options.Conventions.Add(this));
        mvc.Services.AddSingleton(this).AddSingleton<IControllerActivator, Activation>().AddTransient(typeof(Lazy<>), typeof(LazyService<>));
    }

    public void Apply(ApplicationModel application)
    {
        foreach (ControllerModel controller in application.Controllers.Where(it => Serves(it.ControllerType)))
        {
            foreach (ActionModel action in controller.Actions.ToList())
            {
                MethodInfo method = action.ActionMethod;
                // The old frameworks did not inherit routes, and a subclass may have other checks.
                if (method.DeclaringType != controller.ControllerType || !method.IsDefined(typeof(IRouteTemplateProvider), inherit: false))
                    action.Selectors.Clear();
                foreach (var inherited in controller.ControllerType.GetCustomAttributes<InheritedActionAttribute>().Where(it => it.Names(method)))
                    action.Selectors.Add(inherited.Selector());
                if (action.Selectors.Count == 0)
                    controller.Actions.Remove(action);
                foreach (SelectorModel selector in action.Selectors)
                    selector.ActionConstraints.Add(Constraint);
                action.Parameters.Clear();
                action.Filters.Add(this);
            }
        }
    }

    /// <summary>The values that the URL's path gives, and the route's defaults.</summary>
    internal static Dictionary<string, object> RouteValues(ControllerActionDescriptor action, IDictionary<string, object> matched)
    {
        var values = new Dictionary<string, object>(matched.Where(it => it.Key != "action" && it.Key != "controller"), StringComparer.OrdinalIgnoreCase);
        foreach (var given in action.EndpointMetadata.OfType<RouteDefaultAttribute>().Where(it => it.Template == action.AttributeRouteInfo.Template))
            values.TryAdd(given.Name, given.Value);
        return values;
    }

    /// <summary>Calls the action, and gives what it returned or throws what it threw.</summary>
    protected static async Task<object> Call(ActionExecutingContext context, ActionExecutionDelegate next, IDictionary<string, object> arguments)
    {
        // A check that could not finish may have let the request through.
        System.Web.HttpContext.Current.StopIfOver();
        foreach (var (name, value) in arguments)
            context.ActionArguments[name] = value;
        context.HttpContext.Items[context] = true;
        ActionExecutedContext executed = await next();
        IActionResult result = executed.Result;
        executed.Result = new EmptyResult();
        executed.ExceptionHandled = true;
        if (executed.Exception != null)
            ExceptionDispatchInfo.Throw(executed.Exception);
        return (result as ObjectResult)?.Value;
    }

    /// <summary>Tells ASP.NET Core that the response is dealt with, if a filter kept the action from being called.</summary>
    protected static void Conclude(ActionExecutingContext context)
    {
        if (!context.HttpContext.Items.ContainsKey(context))
            context.Result = new EmptyResult();
    }

    private bool Serves(Type controller) => baseClass.IsAssignableFrom(controller);

    private sealed class Activation(IEnumerable<OldControllers> kinds) : IControllerActivator
    {
        public object Create(ControllerContext context)
        {
            Type type = context.ActionDescriptor.ControllerTypeInfo;
            IServiceProvider services = context.HttpContext.RequestServices;
            if (kinds.FirstOrDefault(kind => kind.Serves(type)) is not { } kind)
                return ActivatorUtilities.CreateInstance(services, type);
            return kind.Resolve(type) ?? services.GetService(type)
                ?? Activator.CreateInstance(type, BindingFlags.Public | BindingFlags.Instance | BindingFlags.DoNotWrapExceptions, null, null, null);
        }

        // The old frameworks kept a controller until its result was written.
        public void Release(ControllerContext context, object controller)
        {
            if (controller is IDisposable disposable && context.HttpContext.RequestServices.GetService<IServiceProviderIsService>()?.IsService(controller.GetType()) != true)
                context.HttpContext.Response.RegisterForDispose(disposable);
        }
    }

    private sealed class LazyService<T>(IServiceProvider services) : Lazy<T>(services.GetRequiredService<T>);
}

/// <summary>Routes a method that the controller inherits.</summary>
[AttributeUsage(AttributeTargets.Class, AllowMultiple = true, Inherited = false)]
public sealed class InheritedActionAttribute(string verb, string template, string method, params string[] parameters) : Attribute
{
    /// <summary>As for <see cref="ClosedAttribute"/>.</summary>
    public string Closed { get; set; }

    internal bool Names(MethodInfo candidate) => candidate.Name == method && candidate.GetParameters().Select(it => it.Name).SequenceEqual(parameters);

    internal SelectorModel Selector()
    {
        var selector = new SelectorModel { AttributeRouteModel = new AttributeRouteModel { Template = template } };
        if (verb != "ANY")
            selector.EndpointMetadata.Add(new Microsoft.AspNetCore.Routing.HttpMethodMetadata([verb]));
        if (Closed != null)
            selector.EndpointMetadata.Add(new ClosedAttribute(Closed));
        return selector;
    }
}

/// <summary>A value that binds, on one route, as if the URL held it.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Method, AllowMultiple = true, Inherited = false)]
public sealed class RouteDefaultAttribute(string template, string name, string value) : Attribute
{
    public string Template => template;
    public string Name => name;
    public string Value => value;
}
