package bridgeverify;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** Notes which statements run, a byte for each. Only the copy that is being verified calls it. */
public final class BridgeProbe {
    static final int COUNT = 0 /* probes */;
    /** A service shares them with Bridge through a file. */
    static final ByteBuffer HITS = open(System.getenv("BRIDGE_PROBES"));

    private BridgeProbe() {}

    public static void hit(int probe) {
        HITS.put(probe, (byte) 1);
    }

    private static ByteBuffer open(String path) {
        if (path == null) {
            return ByteBuffer.allocate(COUNT);
        }
        try (RandomAccessFile file = new RandomAccessFile(path, "rw")) {
            return file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, COUNT);
        } catch (IOException exception) {
            throw new UncheckedIOException(exception);
        }
    }
}
