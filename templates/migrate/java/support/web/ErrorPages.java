package bridge.support.web;

import java.io.IOException;
import java.io.Writer;

import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;

/** The page for an error that the application has no page for. It never shows a stack trace. */
final class ErrorPages extends ErrorReportValve {
    static final String SOURCE = Source.class.getName();

    /** A request's attribute may hold one, so that both sides of a split system show the same page. */
    interface Source {
        /** Null if there is none. */
        String page(int status, String message) throws IOException;
    }

    ErrorPages() {
        setShowReport(false);
        setShowServerInfo(false);
    }

    @Override
    protected void report(Request request, Response response, Throwable failure) {
        if (failure == null && response.isErrorReportRequired() && request.getAttribute(SOURCE) instanceof Source source) {
            try {
                String page = source.page(response.getStatus(), response.getMessage());
                if (page != null && response.setErrorReported()) {
                    response.setContentType("text/html;charset=utf-8");
                    Writer reporter = response.getReporter();
                    if (reporter != null) {
                        reporter.write(page);
                        response.finishResponse();
                    }
                    return;
                }
            } catch (IOException unreachable) {
                getContainer().getLogger().debug("The old system gave no error page", unreachable);
            }
        }
        super.report(request, response, failure);
    }
}
