namespace Bridge.Support;

[JavaName("java.util.IllegalFormatPrecisionException")]
public class IllegalFormatPrecisionException(string message) : IllegalFormatException(message);
