package bridge.support.struts;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.MessageFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

import bridge.support.Settings;

/** Messages from properties files: those of the locale, then of the server's locale, then the plain one. */
public class MessageResources {
    private static final int MOST_FILES = 256;

    private final Map<String, Properties> files = new ConcurrentHashMap<>();
    private final String base;
    private final boolean returnsNull;

    public MessageResources(String base, boolean returnsNull) {
        this.base = base.replace('.', '/');
        this.returnsNull = returnsNull;
    }

    public static MessageResources getMessageResources(String base) {
        return new MessageResources(base, true);
    }

    public String getMessage(String key) {
        return getMessage((Locale) null, key);
    }

    public String getMessage(String key, Object... arguments) {
        return getMessage((Locale) null, key, arguments);
    }

    public String getMessage(Locale locale, String key) {
        String found = find(locale, key);
        return found != null || returnsNull ? found : "???" + (locale == null ? "" : locale) + "." + key + "???";
    }

    public String getMessage(Locale locale, String key, Object... arguments) {
        String pattern = getMessage(locale, key);
        return pattern == null ? null : new MessageFormat(pattern.replace("'", "''")).format(arguments);
    }

    public boolean isPresent(String key) {
        return isPresent(null, key);
    }

    public boolean isPresent(Locale locale, String key) {
        return find(locale, key) != null;
    }

    private String find(Locale locale, String key) {
        Locale usual = Locale.getDefault();
        Locale asked = locale == null ? usual : locale;
        return Stream.of("_" + asked, "_" + asked.getLanguage(), "_" + usual, "")
                .map(suffix -> file(suffix).getProperty(key)).filter(text -> text != null).findFirst().orElse(null);
    }

    /** Visitors choose their locales, so the cache has a limit. */
    private Properties file(String suffix) {
        return files.size() < MOST_FILES || files.containsKey(suffix) ? files.computeIfAbsent(suffix, this::load) : load(suffix);
    }

    private Properties load(String suffix) {
        Properties messages = new Properties();
        try (InputStream stream = MessageResources.class.getClassLoader().getResourceAsStream(base + suffix + ".properties")) {
            if (stream != null) {
                Settings.load(messages, stream);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return messages;
    }
}
