package bridge.support;

@OriginalName("System.Configuration.ConnectionStringSettings")
public record ConnectionStringSettings(String name, String connectionString, String providerName) {
    @Override
    public String toString() {
        return connectionString;
    }
}
