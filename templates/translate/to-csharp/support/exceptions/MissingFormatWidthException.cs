namespace Bridge.Support;

[JavaName("java.util.MissingFormatWidthException")]
public class MissingFormatWidthException(string message) : IllegalFormatException(message);
