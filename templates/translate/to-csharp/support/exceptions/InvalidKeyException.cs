namespace Bridge.Support;

[JavaName("java.security.InvalidKeyException")]
public class InvalidKeyException(string message = null) : GeneralSecurityException(message);
