package bridge.support;

import java.security.SecureRandom;

/** Random numbers that are fit for keys. */
@OriginalName("System.Security.Cryptography.RandomNumberGenerator")
public final class RandomBytes extends SecureRandom implements Disposable {
    public static byte[] of(int count) {
        byte[] bytes = new byte[count];
        new SecureRandom().nextBytes(bytes);
        return bytes;
    }

    @Override
    public void close() {}
}
