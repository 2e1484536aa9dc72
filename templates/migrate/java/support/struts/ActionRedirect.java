package bridge.support.struts;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** A redirect with parameters. */
public class ActionRedirect extends ActionForward {
    /** Hashed, which gives the order that Struts gave. */
    private final Map<String, List<String>> parameters = new HashMap<>();
    private String anchor;

    public ActionRedirect() {
        this((String) null);
    }

    public ActionRedirect(String path) {
        super(path, true);
    }

    public ActionRedirect(String name, String path, String module) {
        super(name, path, true, module);
    }

    public ActionRedirect(ActionForward base) {
        this(base.getName(), base.getPath(), base.getModule());
    }

    public ActionRedirect addParameter(String name, Object value) {
        String text = URLEncoder.encode(value == null ? "" : value.toString(), StandardCharsets.UTF_8);
        parameters.computeIfAbsent(name, any -> new ArrayList<>()).add(text);
        return this;
    }

    public ActionRedirect setAnchor(String anchor) {
        this.anchor = URLEncoder.encode(anchor, StandardCharsets.UTF_8);
        return this;
    }

    public String getOriginalPath() {
        return path;
    }

    @Override
    public String getPath() {
        StringJoiner query = new StringJoiner("&", path.endsWith("?") ? "" : path.contains("?") ? "&" : "?", "").setEmptyValue("");
        parameters.forEach((name, values) -> values.forEach(value -> query.add(name + "=" + value)));
        return path + query + (anchor == null ? "" : "#" + anchor);
    }
}
