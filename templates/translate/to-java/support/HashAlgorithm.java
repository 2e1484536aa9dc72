package bridge.support;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** A digest, or with a key an HMAC. */
@OriginalName("System.Security.Cryptography.HashAlgorithm")
public record HashAlgorithm(String name, byte[] key) implements Disposable {
    public HashAlgorithm(String name) {
        this(name, null);
    }

    public byte[] computeHash(byte[] bytes) {
        try {
            if (key == null) {
                return MessageDigest.getInstance(name).digest(bytes);
            }
            Mac mac = Mac.getInstance(name);
            // Java refuses an empty key. HMAC pads keys with zeros, so one zero is the same.
            mac.init(new SecretKeySpec(key.length == 0 ? new byte[1] : key, name));
            return mac.doFinal(bytes);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {}
}
