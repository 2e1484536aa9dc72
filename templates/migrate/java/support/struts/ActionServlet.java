package bridge.support.struts;

import jakarta.servlet.ServletContext;

/** What actions and forms used the servlet for. */
public class ActionServlet {
    private final ServletContext context;

    ActionServlet(ServletContext context) {
        this.context = context;
    }

    public ServletContext getServletContext() {
        return context;
    }

    public void log(String message) {
        context.log(message);
    }

    public void log(String message, Throwable failure) {
        context.log(message, failure);
    }
}
