using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Security.Principal;
using System.Threading.Tasks;

namespace System.Web;

public interface IHttpModule
{
    void Init(HttpApplication context);
    void Dispose();
}

public interface IHttpHandler
{
    bool IsReusable { get; }
    void ProcessRequest(HttpContext context);
}

public abstract class HttpTaskAsyncHandler : IHttpHandler
{
    public virtual bool IsReusable => false;
    public virtual void ProcessRequest(HttpContext context) => throw new NotSupportedException();
    public abstract Task ProcessRequestAsync(HttpContext context);
}

/// <summary>The base of Global.asax. An instance serves one request at a time.</summary>
public class HttpApplication : IDisposable
{
    private const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;
    private readonly Dictionary<string, EventHandler> _events = new(StringComparer.OrdinalIgnoreCase);

    public event EventHandler BeginRequest { add => On(value); remove => Off(value); }
    public event EventHandler AuthenticateRequest { add => On(value); remove => Off(value); }
    public event EventHandler PostAuthenticateRequest { add => On(value); remove => Off(value); }
    public event EventHandler AuthorizeRequest { add => On(value); remove => Off(value); }
    public event EventHandler PostAuthorizeRequest { add => On(value); remove => Off(value); }
    public event EventHandler ResolveRequestCache { add => On(value); remove => Off(value); }
    public event EventHandler PostResolveRequestCache { add => On(value); remove => Off(value); }
    public event EventHandler MapRequestHandler { add => On(value); remove => Off(value); }
    public event EventHandler PostMapRequestHandler { add => On(value); remove => Off(value); }
    public event EventHandler AcquireRequestState { add => On(value); remove => Off(value); }
    public event EventHandler PostAcquireRequestState { add => On(value); remove => Off(value); }
    public event EventHandler PreRequestHandlerExecute { add => On(value); remove => Off(value); }
    public event EventHandler PostRequestHandlerExecute { add => On(value); remove => Off(value); }
    public event EventHandler ReleaseRequestState { add => On(value); remove => Off(value); }
    public event EventHandler PostReleaseRequestState { add => On(value); remove => Off(value); }
    public event EventHandler LogRequest { add => On(value); remove => Off(value); }
    public event EventHandler EndRequest { add => On(value); remove => Off(value); }
    public event EventHandler PreSendRequestHeaders { add => On(value); remove => Off(value); }
    public event EventHandler PreSendRequestContent { add => On(value); remove => Off(value); }
    public event EventHandler Error { add => On(value); remove => Off(value); }

    public HttpContext Context { get; private set; }
    public HttpRequest Request => Context.Request;
    public HttpResponse Response => Context.Response;
    public IPrincipal User => Context.User;
    public HttpServerUtility Server { get; } = new();
    public HttpApplicationState Application => HttpApplicationState.Shared;

    public void CompleteRequest() => Context.IsCompleted = true;
    public virtual void Init() { }
    public virtual void Dispose() { }

    internal static HttpApplication Create(Bridge.Support.Site site)
    {
        HttpApplication application = site.Application();
        site.Modules.ForEach(module => ((IHttpModule)Activator.CreateInstance(module, nonPublic: true)).Init(application));
        application.WireByName();
        application.Init();
        return application;
    }

    internal void Start()
    {
        WireByName();
        Raise("Start");
    }

    internal void Serve(HttpContext context)
    {
        Context = context;
        context?.ApplicationInstance = this;
    }

    internal void Raise(string name) => _events.GetValueOrDefault(name)?.Invoke(this, EventArgs.Empty);

    internal void RaiseUnlessOver(params string[] names)
    {
        foreach (Delegate handler in names.SelectMany(name => _events.GetValueOrDefault(name)?.GetInvocationList() ?? []))
        {
            if (!Context.IsOver)
                ((EventHandler)handler)(this, EventArgs.Empty);
        }
    }

    private void WireByName()
    {
        var seen = new HashSet<string>();
        for (Type type = GetType(); type != typeof(HttpApplication); type = type.BaseType)
        {
            foreach (MethodInfo method in type.GetMethods(Any | BindingFlags.DeclaredOnly))
            {
                int count = method.GetParameters().Length;
                if (!method.Name.StartsWith("Application_", StringComparison.OrdinalIgnoreCase) || count is not (0 or 2) || !seen.Add(method.Name + count))
                    continue;
                string name = method.Name["Application_".Length..];
                On((sender, e) => method.Invoke(this, BindingFlags.DoNotWrapExceptions, null, count == 0 ? [] : [sender, e], null), name.StartsWith("On") ? name[2..] : name);
            }
        }
    }

    private void On(EventHandler handler, [Runtime.CompilerServices.CallerMemberName] string name = "") => _events[name] = _events.GetValueOrDefault(name) + handler;

    private void Off(EventHandler handler, [Runtime.CompilerServices.CallerMemberName] string name = "") => _events[name] = _events.GetValueOrDefault(name) - handler;
}

/// <summary>It is the service's own: the old system does not see it.</summary>
public class HttpApplicationStateBase
{
    private readonly ConcurrentDictionary<string, object> _values = new(StringComparer.OrdinalIgnoreCase);

    public object this[string name] { get => _values.GetValueOrDefault(name); set => _values[name] = value; }
    public string[] AllKeys => [.. _values.Keys];
    public object Get(string name) => this[name];
    public void Set(string name, object value) => this[name] = value;
    public void Add(string name, object value) => _values.TryAdd(name, value);
    public void Remove(string name) => _values.TryRemove(name, out _);
    public void Lock() => Threading.Monitor.Enter(_values);
    public void UnLock() => Threading.Monitor.Exit(_values);
}

public sealed class HttpApplicationState : HttpApplicationStateBase
{
    internal static readonly HttpApplicationState Shared = new();
}

public class HttpException : Runtime.InteropServices.ExternalException
{
    private readonly int _httpCode = 500;

    public HttpException() { }
    public HttpException(string message) : base(message) { }
    public HttpException(string message, Exception innerException) : base(message, innerException) { }
    public HttpException(int httpCode, string message) : base(message) => _httpCode = httpCode;
    public HttpException(int httpCode, string message, Exception innerException) : base(message, innerException) => _httpCode = httpCode;

    public int GetHttpCode() => _httpCode;
}

public sealed class HttpRequestValidationException(string message) : HttpException(message);

public sealed class HttpUnhandledException(string message) : HttpException(message);
