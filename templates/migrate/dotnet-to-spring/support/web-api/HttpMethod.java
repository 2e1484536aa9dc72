package bridge.support;

@OriginalName("System.Net.Http.HttpMethod")
public record HttpMethod(String method) {
    @Override
    public String toString() {
        return method;
    }
}
