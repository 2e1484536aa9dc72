namespace Bridge.Support;

[JavaName("java.util.FormatFlagsConversionMismatchException")]
public class FormatFlagsConversionMismatchException(string message) : IllegalFormatException(message);
