package bridge.support.web;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

import bridge.support.Settings;

/** Calls the SessionBridge filter of the old system. */
final class OldSystem {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final int SHORTEST_KEY = 32;

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1).proxy(HttpClient.Builder.NO_PROXY).connectTimeout(PATIENCE).build();
    private final String address;
    private final String key = Settings.variable("BRIDGE_IDENTITY_KEY");

    OldSystem(String address) {
        this.address = address.replaceAll("/+$", "");
        if (key.length() < SHORTEST_KEY) {
            throw new IllegalStateException("BRIDGE_IDENTITY_KEY needs " + SHORTEST_KEY + " or more characters");
        }
    }

    HttpResponse<byte[]> ask(HashMap<String, Object> question, Map<String, String> headers) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        SessionCodec.writeMessage(question, body);
        Map<String, String> all = new HashMap<>(headers);
        all.put("X-Bridge-Key", key);
        all.put("Content-Type", "application/octet-stream");
        return send("POST", "/bridge-session", all, body.toByteArray());
    }

    /** Null unless the filter itself answered, as a login page can come with status 200. */
    static Map<String, Object> answer(HttpResponse<byte[]> response) throws IOException {
        boolean isOwn = response.statusCode() == 200 && response.headers().firstValue("X-Bridge-Session").isPresent();
        return isOwn ? SessionCodec.readMessage(new ByteArrayInputStream(response.body())) : null;
    }

    HttpResponse<byte[]> send(String verb, String path, Map<String, String> headers, byte[] body) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address + path))
                .timeout(PATIENCE).method(verb, HttpRequest.BodyPublishers.ofByteArray(body));
        headers.forEach(request::header);
        try {
            return client.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }
}
