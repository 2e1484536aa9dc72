package bridge.support;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Method;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerAdapter;
import org.springframework.web.servlet.ModelAndView;

/** Runs the controllers and handlers that came from ASP.NET, as it ran them. Other controllers are left to Spring. */
public final class ActionAdapter implements HandlerAdapter, Ordered {
    static boolean isMigrated(Class<?> type) {
        return ApiController.class.isAssignableFrom(type) || MvcController.class.isAssignableFrom(type) || HttpHandler.class.isAssignableFrom(type);
    }

    static boolean hasOwnMapping(Method method) {
        return AnnotatedElementUtils.isAnnotated(method, RequestMapping.class);
    }

    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }

    @Override
    public boolean supports(Object handler) {
        return handler instanceof HandlerMethod method && isMigrated(method.getBeanType());
    }

    @Override
    public ModelAndView handle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        request.setAttribute(ActionAdapter.class.getName(), true);
        HttpContext context = HttpContext.current();
        Object target = ((HandlerMethod) handler).getBean();
        ActionCall action = new ActionCall(context, target, ((HandlerMethod) handler).getMethod());
        try (Disposable disposed = target instanceof Disposable disposable ? disposable : null) {
            if (target instanceof ApiController controller) {
                new ApiInvoker(action, controller).run();
            } else if (target instanceof MvcController controller) {
                new MvcInvoker(action, controller).run();
            } else {
                ((HttpHandler) target).processRequest(context);
            }
        } catch (HttpResponse.Ended ended) {
            context.completeRequest();
        }
        return null;
    }

    @Override
    @SuppressWarnings("deprecation")
    public long getLastModified(HttpServletRequest request, Object handler) {
        return -1;
    }
}
