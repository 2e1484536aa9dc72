package bridge.support;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.xml.sax.SAXException;

/**
 * Application settings and connection strings. Unless they are given to {@link #use}, they come from the .NET
 * configuration file that the environment variable APP_CONFIG names, or else from App.config.
 */
public final class ConfigurationManager {
    private static NameValueCollection appSettings;
    private static NamedList<ConnectionStringSettings> connectionStrings;

    private ConfigurationManager() {}

    public static synchronized void use(NameValueCollection settings, List<ConnectionStringSettings> connections) {
        appSettings = settings;
        connectionStrings = new NamedList<>(ConnectionStringSettings::name);
        connectionStrings.addAll(connections);
    }

    public static NameValueCollection appSettings() {
        load();
        return appSettings;
    }

    public static NamedList<ConnectionStringSettings> connectionStrings() {
        load();
        return connectionStrings;
    }

    private static synchronized void load() {
        if (appSettings != null) {
            return;
        }
        NameValueCollection settings = new NameValueCollection();
        List<ConnectionStringSettings> connections = new ArrayList<>();
        File file = new File(Objects.requireNonNullElse(System.getenv("APP_CONFIG"), "App.config"));
        for (Element entry : entries(file)) {
            if (entry.getParentNode().getNodeName().equals("appSettings")) {
                settings.set(entry.getAttribute("key"), entry.getAttribute("value"));
            } else if (entry.getParentNode().getNodeName().equals("connectionStrings")) {
                connections.add(new ConnectionStringSettings(
                        entry.getAttribute("name"), entry.getAttribute("connectionString"), entry.getAttribute("providerName")));
            }
        }
        use(settings, connections);
    }

    private static List<Element> entries(File file) {
        try {
            DocumentBuilderFactory parsers = DocumentBuilderFactory.newInstance();
            parsers.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            var found = parsers.newDocumentBuilder().parse(file).getElementsByTagName("add");
            List<Element> entries = new ArrayList<>();
            for (int index = 0; index < found.getLength(); index++) {
                entries.add((Element) found.item(index));
            }
            return entries;
        } catch (java.io.IOException | SAXException | ParserConfigurationException failure) {
            throw new ConfigurationException("Cannot read " + file + ". Set APP_CONFIG to the configuration file.", failure);
        }
    }
}
