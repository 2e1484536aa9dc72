package bridge.support.web;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

import jakarta.servlet.ServletContext;
import jakarta.servlet.http.HttpSession;

/** One request's view of a session in the old system. An object that is changed in place is written back too. */
final class SharedSession implements HttpSession {
    /** Spring's own attributes, such as session-scoped beans, mean nothing to the old system and stay here. */
    private static final Map<String, Local> LOCALS = new ConcurrentHashMap<>();
    private static final long SWEEP_MILLIS = TimeUnit.MINUTES.toMillis(1);
    private static volatile long lastSweep;

    private static final class Local {
        final Map<String, Object> attributes = new ConcurrentHashMap<>();
        volatile long expiry = Long.MAX_VALUE;
    }

    private final Visit visit;
    private final ServletContext context;
    private final Map<String, Object> facts;
    private final Set<String> names;
    private final Map<String, byte[]> received = new HashMap<>();
    private final Map<String, Object> values = new HashMap<>();
    /** Each value as this side encoded it when it was read or last saved. */
    private final Map<String, byte[]> saved = new HashMap<>();
    private final Set<String> removed = new LinkedHashSet<>();
    private final Local local;
    private String id;
    private Integer newTimeout;
    private boolean isValid = true;

    SharedSession(Visit visit, ServletContext context, Map<String, Object> facts) {
        this.visit = visit;
        this.context = context;
        this.facts = new HashMap<>(facts);
        id = (String) facts.get("id");
        names = new LinkedHashSet<>(List.of((String[]) facts.get("names")));
        long now = System.currentTimeMillis();
        if (now - lastSweep > SWEEP_MILLIS) {
            lastSweep = now;
            LOCALS.values().removeIf(it -> it.expiry < now);
        }
        local = LOCALS.computeIfAbsent(id, any -> new Local());
        int timeout = getMaxInactiveInterval();
        local.expiry = now + (timeout > 0 ? TimeUnit.SECONDS.toMillis(timeout) : TimeUnit.DAYS.toMillis(1));
        receive(facts);
    }

    @SuppressWarnings("unchecked")
    void receive(Map<String, Object> answer) {
        received.putAll((Map<String, byte[]>) answer.get("values"));
    }

    void rename(String newId) {
        LOCALS.remove(id);
        id = newId;
        LOCALS.put(id, local);
    }

    private static boolean staysHere(String name, Object value) {
        Class<?> type = value.getClass();
        return name.startsWith("scopedTarget.") || name.startsWith("org.springframework.") || name.equals(type.getName())
                || type.getName().startsWith("org.springframework.") || type.getName().contains("$$SpringCGLIB$$");
    }

    Map<String, Object> takeChanges() {
        HashMap<String, byte[]> writes = new HashMap<>();
        values.forEach((name, value) -> {
            byte[] now = encode(name, value);
            if (!Arrays.equals(now, saved.put(name, now))) {
                writes.put(name, now);
            }
        });
        removed.forEach(name -> writes.put(name, null));
        removed.clear();
        Map<String, Object> changes = new HashMap<>();
        if (!writes.isEmpty()) {
            changes.put("write", writes);
        }
        if (newTimeout != null) {
            changes.put("timeout", newTimeout);
            newTimeout = null;
        }
        return changes;
    }

    private static byte[] encode(String name, Object value) {
        try {
            return SessionCodec.encode(value);
        } catch (IOException failure) {
            throw new IllegalStateException("The session's attribute " + name + " cannot go to the old system", failure);
        }
    }

    private void checkValid() {
        if (!isValid) {
            throw new IllegalStateException("The session is invalidated");
        }
    }

    @Override
    public Object getAttribute(String name) {
        checkValid();
        if (name == null || local.attributes.containsKey(name) || !names.contains(name) || name.startsWith("org.springframework.web.")) {
            return name == null ? null : local.attributes.get(name);
        }
        if (!values.containsKey(name)) {
            if (!received.containsKey(name)) {
                visit.fetch(name);
            }
            if (!received.containsKey(name)) {
                return null;
            }
            try {
                values.put(name, SessionCodec.decode(received.get(name)));
            } catch (IOException | ClassNotFoundException failure) {
                // To answer null could let in a visitor whom the attribute keeps out.
                throw new IllegalStateException("The session's attribute " + name + " cannot be read here", failure);
            }
            saved.put(name, encode(name, values.get(name)));
        }
        return values.get(name);
    }

    @Override
    public void setAttribute(String name, Object value) {
        checkValid();
        if (value == null) {
            removeAttribute(name);
        } else if (staysHere(name, value)) {
            local.attributes.put(name, value);
        } else {
            names.add(name);
            removed.remove(name);
            values.put(name, value);
        }
    }

    @Override
    public void removeAttribute(String name) {
        checkValid();
        local.attributes.remove(name);
        values.remove(name);
        saved.remove(name);
        if (names.remove(name)) {
            removed.add(name);
        }
    }

    @Override
    public Enumeration<String> getAttributeNames() {
        checkValid();
        Set<String> all = new LinkedHashSet<>(names);
        all.addAll(local.attributes.keySet());
        return Collections.enumeration(all);
    }

    @Override
    public void invalidate() {
        checkValid();
        isValid = false;
        LOCALS.remove(id);
        visit.ask(Map.of("invalidate", true));
    }

    @Override
    public String getId() {
        return id;
    }

    @Override
    public boolean isNew() {
        return (Boolean) facts.get("isNew");
    }

    @Override
    public long getCreationTime() {
        return (Long) facts.get("created");
    }

    @Override
    public long getLastAccessedTime() {
        return (Long) facts.get("accessed");
    }

    @Override
    public int getMaxInactiveInterval() {
        return (Integer) facts.get("timeout");
    }

    @Override
    public void setMaxInactiveInterval(int seconds) {
        newTimeout = seconds;
        facts.put("timeout", seconds);
    }

    @Override
    public ServletContext getServletContext() {
        return context;
    }
}
