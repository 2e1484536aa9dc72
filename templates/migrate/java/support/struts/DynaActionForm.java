package bridge.support.struts;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

import org.apache.commons.beanutils.BasicDynaClass;
import org.apache.commons.beanutils.ConvertUtils;
import org.apache.commons.beanutils.DynaBean;
import org.apache.commons.beanutils.DynaClass;
import org.apache.commons.beanutils.DynaProperty;

/** A form whose properties are declared in the configuration. */
@SuppressWarnings({"rawtypes", "unchecked"})
public class DynaActionForm extends ActionForm implements DynaBean {
    private final List<DynaProperty> declared = new ArrayList<>();
    private final Map<String, String> initials = new HashMap<>();
    private final Map<String, Integer> sizes = new HashMap<>();
    private final Map<String, Object> values = new HashMap<>();

    public DynaActionForm declare(String name, Class<?> type, String initial, int size) {
        declared.add(new DynaProperty(name, type));
        initials.put(name, initial);
        sizes.put(name, size);
        values.put(name, initial(name, type));
        return this;
    }

    private Object initial(String name, Class<?> type) {
        if (initials.get(name) != null) {
            return ConvertUtils.convert(initials.get(name), type);
        }
        if (type.isPrimitive()) {
            return Array.get(Array.newInstance(type, 1), 0);
        }
        if (type.isArray()) {
            Object items = Array.newInstance(type.getComponentType(), sizes.get(name));
            for (int index = 0; index < sizes.get(name) && !type.getComponentType().isPrimitive(); index++) {
                Array.set(items, index, newOrNull(type.getComponentType()));
            }
            return items;
        }
        return newOrNull(type);
    }

    private static Object newOrNull(Class<?> type) {
        try {
            return type.getConstructor().newInstance();
        } catch (ReflectiveOperationException hasNoPlainConstructor) {
            return null;
        }
    }

    public void initialize(ActionMapping mapping) {
        declared.forEach(property -> values.put(property.getName(), initial(property.getName(), property.getType())));
    }

    public Map getMap() {
        return values;
    }

    public String getString(String name) {
        return (String) get(name);
    }

    public String[] getStrings(String name) {
        return (String[]) get(name);
    }

    @Override
    public DynaClass getDynaClass() {
        return new BasicDynaClass(getClass().getName(), null, declared.toArray(new DynaProperty[0]));
    }

    @Override
    public Object get(String name) {
        if (!values.containsKey(name)) {
            throw new IllegalArgumentException("Invalid property name '" + name + "'");
        }
        return values.get(name);
    }

    @Override
    public Object get(String name, int index) {
        return get(name) instanceof List list ? list.get(index) : Array.get(get(name), index);
    }

    @Override
    public Object get(String name, String key) {
        return ((Map) get(name)).get(key);
    }

    @Override
    public boolean contains(String name, String key) {
        return ((Map) get(name)).containsKey(key);
    }

    @Override
    public void remove(String name, String key) {
        ((Map) get(name)).remove(key);
    }

    @Override
    public void set(String name, Object value) {
        get(name);
        values.put(name, value);
    }

    @Override
    public void set(String name, int index, Object value) {
        if (get(name) instanceof List list) {
            list.set(index, value);
        } else {
            Array.set(get(name), index, value);
        }
    }

    @Override
    public void set(String name, String key, Object value) {
        ((Map) get(name)).put(key, value);
    }
}
