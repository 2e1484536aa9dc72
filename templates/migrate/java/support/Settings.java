package bridge.support;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.Locale;
import java.util.Properties;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lets the environment override a setting: APP_DB_URL stands for db.url. Secrets come only from there. */
public final class Settings {
    private static final Pattern SECRET = Pattern.compile("\\$\\{(APP_[A-Z0-9_]+)}");

    private Settings() {
    }

    /** Stops the start if a variable is unset. Libraries that fill in their own files find each as a system property. */
    public static void require(String... variables) {
        for (String variable : variables) {
            System.setProperty(variable, variable(variable));
        }
    }

    public static String variable(String name) {
        String value = System.getenv(name);
        if (value == null) {
            throw new IllegalStateException("Set the environment variable " + name);
        }
        return value;
    }

    public static String value(String key, String written) {
        String override = System.getenv("APP_" + key.replaceAll("[^A-Za-z0-9]+", "_").toUpperCase(Locale.ROOT));
        if (written == null) {
            return override;
        }
        Matcher secrets = SECRET.matcher(written);
        if (override != null && !secrets.find()) {
            return override;
        }
        return secrets.replaceAll(secret -> Matcher.quoteReplacement(variable(secret.group(1))));
    }

    public static void load(Properties settings, InputStream stream) throws IOException {
        settings.load(stream);
        override(settings);
    }

    public static void load(Properties settings, Reader reader) throws IOException {
        settings.load(reader);
        override(settings);
    }

    public static void loadFromXML(Properties settings, InputStream stream) throws IOException {
        settings.loadFromXML(stream);
        override(settings);
    }

    public static String getString(ResourceBundle bundle, String key) {
        return value(key, bundle.getString(key));
    }

    private static void override(Properties settings) {
        for (String key : settings.stringPropertyNames()) {
            settings.setProperty(key, value(key, settings.getProperty(key)));
        }
    }
}
