package bridge.support;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.util.ReflectionUtils;
import org.springframework.web.filter.OncePerRequestFilter;

/** What ASP.NET did around every request: the application's events, its login, and the rules of Web.config. */
public final class Site extends OncePerRequestFilter {
    private static final Logger LOG = LoggerFactory.getLogger(Site.class);
    private static final List<String> BEFORE_THE_HANDLER = List.of(
            "BeginRequest", "AuthenticateRequest", "PostAuthenticateRequest", "AuthorizeRequest", "PostAuthorizeRequest",
            "ResolveRequestCache", "PostResolveRequestCache", "MapRequestHandler", "PostMapRequestHandler",
            "AcquireRequestState", "PostAcquireRequestState", "PreRequestHandlerExecute");
    private static final List<String> AFTER_THE_HANDLER =
            List.of("PostRequestHandlerExecute", "ReleaseRequestState", "PostReleaseRequestState");

    final SiteSettings settings;
    private final List<UrlRule> rules = new ArrayList<>();
    private final Deque<HttpApplication> idle = new ConcurrentLinkedDeque<>();
    private Supplier<HttpApplication> newApplication = HttpApplication::new;
    private Throwable startFailure;

    public Site(ConfigurableEnvironment properties) {
        settings = SiteSettings.load(properties);
    }

    /** Rules are tried in the order in which they are added, and the first that fits decides. */
    public void addRule(UrlRule rule) {
        rules.add(rule);
    }

    /** An application serves one request at a time, so there may be several. */
    public void setApplication(Supplier<HttpApplication> factory) {
        newApplication = factory;
    }

    /** Start-up code may register checks, so no request is served if it fails. */
    public void start(Runnable code) {
        try {
            code.run();
        } catch (RuntimeException | Error failure) {
            LOG.error("The application did not start, and every request will fail", failure);
            startFailure = failure;
        }
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws java.io.IOException {
        HttpContext context = new HttpContext(request, settings);
        // Routes and rules must see the same path, so one that the server had to tidy is refused.
        boolean isTidy = WebText.unescape(request.getRequestURI(), true).equals(context.getRequest().getPath());
        if (startFailure != null || !isTidy) {
            response.setStatus(isTidy ? 500 : 400);
            return;
        }
        try {
            Ambient.set(HttpContext.class, context);
            CultureInfo.setCurrent(settings.culture());
            context.application = Objects.requireNonNullElseGet(idle.poll(), newApplication);
            serve(context, () -> dispatch(request, response, chain, context));
            idle.push(context.application);
            context.getResponse().sendTo(response);
        } finally {
            Ambient.clear();
            CultureInfo.setCurrent(null);
        }
    }

    private void serve(HttpContext context, Runnable handler) {
        HttpApplication application = context.application;
        guarded(context, () -> {
            for (String event : BEFORE_THE_HANDLER) {
                if (event.equals("AuthenticateRequest")) {
                    context.setUser(settings.oldSystem() == null ? Principal.current() : new RemoteUser(context, true));
                } else if (event.equals("PostAuthenticateRequest") && context.getUser() != null) {
                    Principal.setCurrent(context.getUser());
                } else if (event.equals("AuthorizeRequest") && !isAllowed(context)) {
                    context.getResponse().refuse();
                    return;
                }
                if (!application.raiseUntilComplete(event)) {
                    return;
                }
            }
            handler.run();
            AFTER_THE_HANDLER.forEach(application::raiseUntilComplete);
        });
        guarded(context, () -> application.raise("LogRequest"));
        guarded(context, () -> sendToLogin(context));
        for (String event : List.of("EndRequest", "PreSendRequestHeaders", "PreSendRequestContent")) {
            guarded(context, () -> application.raise(event));
        }
    }

    private boolean isAllowed(HttpContext context) {
        String path = context.getRequest().getPath();
        boolean isLoginPage = settings.loginPage() != null && path.equalsIgnoreCase(ServerPaths.toAbsolute(settings.loginPage()));
        return context.getSkipAuthorization() || isLoginPage
                || rules.stream().filter(rule -> rule.fits(context)).findFirst().map(UrlRule::allows).orElse(true);
    }

    private void sendToLogin(HttpContext context) {
        HttpResponse response = context.getResponse();
        if (settings.loginPage() != null && response.getStatusCode() == 401 && !response.keepsUnauthorized) {
            String back = "ReturnUrl=" + WebText.encodeForm(context.getRequest().getRawUrl(), false);
            response.redirect(settings.loginPage() + (settings.loginPage().contains("?") ? "&" : "?") + back, false);
        }
    }

    private static void dispatch(HttpServletRequest request, HttpServletResponse response, FilterChain chain, HttpContext context) {
        try {
            chain.doFilter(request, response);
        } catch (ServletException | java.io.IOException failure) {
            if (failure.getCause() instanceof HttpResponseException refusal) {
                refusal.getResponse().copyTo(context.getResponse());
                return;
            }
            ReflectionUtils.rethrowRuntimeException(Objects.requireNonNullElse(failure.getCause(), failure));
        }
        context.getResponse().isWrittenBySpring = request.getAttribute(ActionAdapter.class.getName()) == null;
    }

    private static void guarded(HttpContext context, Runnable step) {
        try {
            step.run();
        } catch (HttpResponse.Ended ended) {
            context.isComplete = true;
        } catch (RuntimeException failure) {
            context.error = failure;
            try {
                context.application.raise("Error");
            } catch (HttpResponse.Ended ended) {
                return;
            } catch (RuntimeException | Error second) {
                LOG.error("The handler of errors failed", second);
            }
            if (context.error != null) {
                fail(context, failure);
            }
        } catch (Error failure) {
            fail(context, failure);
        }
    }

    private static void fail(HttpContext context, Throwable failure) {
        int status = failure instanceof HttpException known ? known.getHttpCode() : 500;
        if (status >= 500) {
            LOG.error("A request failed", failure);
        }
        context.getResponse().showError(status);
    }
}
