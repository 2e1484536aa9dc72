package bridge.support.struts;

import java.io.Serializable;

/** Where a request goes after its action. */
public class ActionForward implements Serializable {
    protected String name;
    protected String path;
    protected String module;
    protected boolean redirect;

    public ActionForward() {
    }

    public ActionForward(String path) {
        this(null, path, false);
    }

    public ActionForward(String path, boolean redirect) {
        this(null, path, redirect);
    }

    public ActionForward(String name, String path, boolean redirect) {
        this(name, path, redirect, null);
    }

    public ActionForward(String name, String path, boolean redirect, boolean contextRelative) {
        this(name, path, redirect, contextRelative ? "" : null);
    }

    public ActionForward(String name, String path, boolean redirect, String module) {
        this.name = name;
        this.path = path;
        this.redirect = redirect;
        this.module = module;
    }

    public ActionForward(ActionForward other) {
        this(other.getName(), other.getPath(), other.getRedirect(), other.getModule());
    }

    public String getName() { return name; }
    public void setName(String name) { this.name = name; }

    public String getPath() { return path; }
    public void setPath(String path) { this.path = path; }

    public String getModule() { return module; }
    public void setModule(String module) { this.module = module; }
    public void setContextRelative(boolean contextRelative) { module = contextRelative ? "" : null; }

    public boolean getRedirect() { return redirect; }
    public void setRedirect(boolean redirect) { this.redirect = redirect; }
}
