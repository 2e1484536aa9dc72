package bridge.support;

import java.nio.ByteBuffer;

/** PBKDF2 over HMAC-SHA1. Each call goes on where the last one stopped. */
@OriginalName("System.Security.Cryptography.Rfc2898DeriveBytes")
public final class DerivedBytes implements Disposable {
    private final HashAlgorithm hmac;
    private final byte[] salt;
    private final int iterations;
    private ByteBuffer block = ByteBuffer.allocate(0);
    private int blockNumber;

    public DerivedBytes(byte[] password, byte[] salt, int iterations) {
        hmac = new HashAlgorithm("HmacSHA1", password.clone());
        this.salt = salt.clone();
        this.iterations = iterations;
    }

    public byte[] getSalt() {
        return salt.clone();
    }

    public byte[] getBytes(int count) {
        byte[] bytes = new byte[count];
        for (int index = 0; index < count; index++) {
            if (!block.hasRemaining()) {
                block = ByteBuffer.wrap(nextBlock());
            }
            bytes[index] = block.get();
        }
        return bytes;
    }

    private byte[] nextBlock() {
        byte[] round = hmac.computeHash(ByteBuffer.allocate(salt.length + 4).put(salt).putInt(++blockNumber).array());
        byte[] sum = round.clone();
        for (int done = 1; done < iterations; done++) {
            round = hmac.computeHash(round);
            for (int index = 0; index < sum.length; index++) {
                sum[index] ^= round[index];
            }
        }
        return sum;
    }

    @Override
    public void close() {}
}
