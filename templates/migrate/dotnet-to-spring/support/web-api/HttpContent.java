package bridge.support;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.function.Supplier;

/** A body, which is made when it is first read. */
@OriginalName("System.Net.Http.HttpContent")
public final class HttpContent implements Disposable {
    private final HttpHeaders headers = new HttpHeaders();
    private final Supplier<byte[]> source;
    private byte[] bytes;

    public HttpContent(Supplier<byte[]> source) {
        this.source = source;
    }

    public static HttpContent ofBytes(byte[] bytes) {
        return new HttpContent(() -> bytes);
    }

    public static HttpContent ofStream(Stream stream) {
        return new HttpContent(() -> {
            try (stream) {
                return stream.readRest();
            }
        });
    }

    public static HttpContent ofText(String text, Encoding encoding, String mediaType) {
        HttpContent content = ofBytes(encoding.getBytes(text));
        content.headers.set("Content-Type", mediaType + "; charset=" + encoding.charset().name().toLowerCase(Locale.ROOT));
        return content;
    }

    static HttpContent ofJson(Object value, JsonStyle style) {
        HttpContent content = new HttpContent(() -> style.write(value).getBytes(StandardCharsets.UTF_8));
        content.headers.set("Content-Type", "application/json; charset=utf-8");
        return content;
    }

    public HttpHeaders getHeaders() {
        return headers;
    }

    public byte[] bytes() {
        if (bytes == null) {
            bytes = source.get();
        }
        return bytes;
    }

    public String text() {
        HeaderValue type = headers.value("Content-Type");
        return Encoding.named(type == null || type.get("charset") == null ? "utf-8" : type.get("charset")).getString(bytes());
    }

    @Override
    public void close() {}
}
