package bridge.support;

import java.lang.reflect.Parameter;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** MVC's order of work: authorisation, binding, action filters, the action, its result, exception filters. */
final class MvcInvoker {
    private final ActionCall action;
    private final MvcContext context;
    private final List<MvcFilter> filters;

    MvcInvoker(ActionCall action, MvcController controller) {
        this.action = action;
        context = new MvcContext(action);
        controller.context = context;
        filters = action.filters(HttpConfiguration.GLOBAL.mvcFilters, MvcFilter.class, MvcAuthorizeFilter::of);
        filters.sort(Comparator.comparingInt(filter -> filter instanceof MvcFilterAttribute ordered ? ordered.order : -1));
        filters.add(0, controller);
    }

    void run() {
        action.context.getRequest().refusesMarkup = !action.isMarked(AllowsMarkup.class);
        context.getController().initialize(context);
        try {
            for (MvcFilter filter : filters) {
                filter.onAuthorization(context);
                if (context.getResult() != null) {
                    execute();
                    return;
                }
            }
            around(filters.iterator(), new Arguments(action).bind(null));
            filters.forEach(filter -> filter.onResultExecuting(context));
            execute();
            backwards(filter -> filter.onResultExecuted(context));
        } catch (RuntimeException failure) {
            context.fail(failure);
            backwards(filter -> filter.onException(context));
            if (!context.isExceptionHandled()) {
                throw failure;
            }
            execute();
        }
    }

    private void backwards(Consumer<MvcFilter> step) {
        for (int index = filters.size() - 1; index >= 0; index--) {
            step.accept(filters.get(index));
        }
    }

    private void execute() {
        if (context.getResult() != null) {
            context.getResult().executeResult(context);
        }
    }

    private void around(Iterator<MvcFilter> remaining, Parameter unmet) {
        if (!remaining.hasNext()) {
            if (unmet != null) {
                throw new ArgumentException("The parameters dictionary contains a null entry for parameter '" + Arguments.nameOf(unmet) + "'.");
            }
            Object value = action.invoke();
            context.setResult(value == null || value instanceof ActionResult ? (ActionResult) value
                    : new ContentResult(Text.format(value, null, CultureInfo.INVARIANT), null));
            return;
        }
        MvcFilter filter = remaining.next();
        filter.onActionExecuting(context);
        if (context.getResult() != null) {
            return;
        }
        try {
            around(remaining, unmet);
        } catch (RuntimeException failure) {
            context.fail(failure);
        }
        filter.onActionExecuted(context);
        if (context.getException() != null && !context.isExceptionHandled()) {
            throw context.getException();
        }
    }
}
