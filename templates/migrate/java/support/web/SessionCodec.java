package bridge.support.web;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidClassException;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.ObjectStreamField;
import java.io.OutputStream;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Java's serialisation between two builds of the same classes, which differ in their methods and in the packages of
 * Struts. A class of the application need not be Serializable. Both sides have this code, so it keeps to Java 5.
 */
final class SessionCodec {
    private static final String PLAIN_OBJECT = "bridge.session.class";
    private static final String[] TWIN_PACKAGES = {
        "bridge.support.struts.", "org.apache.struts.action.", "org.apache.struts.util.", "org.apache.struts.validator.",
    };

    private SessionCodec() {
    }

    static void writeMessage(HashMap<String, Object> message, OutputStream stream) throws IOException {
        ObjectOutputStream objects = new ObjectOutputStream(stream);
        objects.writeObject(message);
        objects.flush();
    }

    @SuppressWarnings("unchecked")
    static Map<String, Object> readMessage(InputStream stream) throws IOException {
        try {
            return (Map<String, Object>) new ObjectInputStream(stream).readObject();
        } catch (ClassNotFoundException failure) {
            throw new InvalidClassException(failure.getMessage());
        }
    }

    static byte[] encode(Object value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ObjectOutputStream objects = new Encoder(bytes);
        objects.writeObject(value);
        objects.flush();
        return bytes.toByteArray();
    }

    /** Null stands for a value that the other side could not encode. */
    static Object decode(byte[] bytes) throws IOException, ClassNotFoundException {
        if (bytes == null) {
            throw new NotSerializableException("the other side could not encode it");
        }
        return new Decoder(new ByteArrayInputStream(bytes)).readObject();
    }

    private static Class<?> load(String name) throws ClassNotFoundException {
        ClassLoader loader = SessionCodec.class.getClassLoader();
        for (String theirs : TWIN_PACKAGES) {
            for (String ours : name.startsWith(theirs) ? TWIN_PACKAGES : new String[0]) {
                String twin = ours + name.substring(theirs.length());
                if (loader.getResource(twin.replace('.', '/') + ".class") != null) {
                    return Class.forName(twin, false, loader);
                }
            }
        }
        return Class.forName(name, false, loader);
    }

    private static List<Field> fields(Class<?> type) throws NotSerializableException {
        List<Field> fields = new ArrayList<Field>();
        for (Class<?> owner = type; owner != Object.class; owner = owner.getSuperclass()) {
            if (owner.getClassLoader() != SessionCodec.class.getClassLoader()) {
                throw new NotSerializableException(type.getName());
            }
            for (Field field : owner.getDeclaredFields()) {
                if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
        }
        return fields;
    }

    private static String key(Field field) {
        return field.getDeclaringClass().getSimpleName() + "." + field.getName();
    }

    private static final class Encoder extends ObjectOutputStream {
        Encoder(OutputStream stream) throws IOException {
            super(stream);
            enableReplaceObject(true);
        }

        @Override
        protected Object replaceObject(Object value) throws IOException {
            if (value instanceof Serializable) {
                return value;
            }
            HashMap<String, Object> state = new HashMap<String, Object>();
            state.put(PLAIN_OBJECT, value.getClass().getName());
            try {
                for (Field field : fields(value.getClass())) {
                    state.put(key(field), field.get(value));
                }
            } catch (IllegalAccessException failure) {
                throw new NotSerializableException(value.getClass().getName());
            }
            return state;
        }
    }

    private static final class Decoder extends ObjectInputStream {
        Decoder(InputStream stream) throws IOException {
            super(stream);
            enableResolveObject(true);
        }

        @Override
        protected Class<?> resolveClass(ObjectStreamClass description) throws IOException, ClassNotFoundException {
            return description.getName().indexOf('.') < 0 ? super.resolveClass(description) : load(description.getName());
        }

        /** A class with the same fields is the same class, whatever its serialVersionUID. */
        @Override
        protected ObjectStreamClass readClassDescriptor() throws IOException, ClassNotFoundException {
            ObjectStreamClass theirs = super.readClassDescriptor();
            ObjectStreamClass ours = ObjectStreamClass.lookup(resolveClass(theirs));
            boolean isOwn = ours != null && ours.forClass().getClassLoader() != null;
            return isOwn && layout(ours).equals(layout(theirs)) ? ours : theirs;
        }

        private static String layout(ObjectStreamClass description) {
            StringBuilder layout = new StringBuilder();
            for (ObjectStreamField field : description.getFields()) {
                layout.append(field.getTypeCode()).append(field.getName()).append(' ');
            }
            return layout.toString();
        }

        @Override
        protected Object resolveObject(Object value) throws IOException {
            if (value == null || value.getClass() != HashMap.class || !((Map<?, ?>) value).containsKey(PLAIN_OBJECT)) {
                return value;
            }
            Map<?, ?> state = (Map<?, ?>) value;
            try {
                Class<?> type = load((String) state.get(PLAIN_OBJECT));
                Field holder = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
                holder.setAccessible(true);
                Object instance = holder.getType().getMethod("allocateInstance", Class.class).invoke(holder.get(null), type);
                for (Field field : fields(type)) {
                    field.set(instance, state.get(key(field)));
                }
                return instance;
            } catch (Exception failure) {
                throw (IOException) new InvalidObjectException("cannot rebuild " + state.get(PLAIN_OBJECT)).initCause(failure);
            }
        }
    }
}
