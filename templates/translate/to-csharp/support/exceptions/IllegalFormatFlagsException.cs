namespace Bridge.Support;

[JavaName("java.util.IllegalFormatFlagsException")]
public class IllegalFormatFlagsException(string message) : IllegalFormatException(message);
