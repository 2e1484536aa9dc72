namespace Bridge.Support;

[JavaName("java.time.zone.ZoneRulesException")]
public class ZoneRulesException(string message) : DateTimeException(message);
