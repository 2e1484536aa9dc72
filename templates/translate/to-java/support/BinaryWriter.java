package bridge.support;

import java.util.Arrays;

/** Writes values with their low bytes first. */
@OriginalName("System.IO.BinaryWriter")
public record BinaryWriter(Stream stream, Encoding encoding, boolean leavesOpen) implements Disposable {
    public void writeBits(long bits, int size) {
        stream.write(BitConverter.toBytes(bits, size));
    }

    public void writeDecimal(Decimal value) {
        Arrays.stream(value.toBits()).forEach(word -> writeBits(word, Integer.BYTES));
    }

    /** Its length comes first, seven bits to a byte. */
    public void writeString(String text) {
        byte[] bytes = encoding.getBytes(text);
        int rest = bytes.length;
        for (; rest > 0x7F; rest >>= 7) {
            writeBits(rest | 0x80, 1);
        }
        writeBits(rest, 1);
        stream.write(bytes);
    }

    public void writeChars(String text) {
        stream.write(encoding.getBytes(text));
    }

    @Override
    public void close() {
        if (!leavesOpen) {
            stream.close();
        }
    }
}
