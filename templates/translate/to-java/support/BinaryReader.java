package bridge.support;

/** Reads what a {@link BinaryWriter} writes. */
@OriginalName("System.IO.BinaryReader")
public record BinaryReader(Stream stream, Encoding encoding, boolean leavesOpen) implements Disposable {
    /** Gives fewer at the end. */
    public byte[] readBytes(int count) {
        ArgumentOutOfRangeException.throwIfNegative(count, "count");
        byte[] bytes = new byte[(int) Math.max(0, Math.min(count, stream.getLength() - stream.getPosition()))];
        for (int filled = 0; filled < bytes.length; ) {
            filled += stream.read(bytes, filled, bytes.length - filled);
        }
        return bytes;
    }

    private byte[] required(int count) {
        byte[] bytes = readBytes(count);
        if (bytes.length < count) {
            throw new EndOfStreamException("Unable to read beyond the end of the stream.");
        }
        return bytes;
    }

    public long readBits(int size) {
        return BitConverter.toBits(required(size), 0, size);
    }

    public Decimal readDecimal() {
        return Decimal.ofBits(new int[] {(int) readBits(4), (int) readBits(4), (int) readBits(4), (int) readBits(4)});
    }

    public String readString() {
        int length = 0;
        for (int shift = 0, part = 0x80; part > 0x7F; shift += 7) {
            part = (int) readBits(1);
            length |= (part & 0x7F) << shift;
        }
        return encoding.getString(required(length));
    }

    public char[] readChars(int count) {
        long start = stream.getPosition();
        String text = encoding.getString(readBytes(4 * count));
        String read = text.substring(0, Math.min(count, text.length()));
        stream.setPosition(start + encoding.getBytes(read).length);
        return read.toCharArray();
    }

    public char readChar() {
        char[] one = readChars(1);
        return one.length == 0 ? (char) readBits(1) : one[0];
    }

    @Override
    public void close() {
        if (!leavesOpen) {
            stream.close();
        }
    }
}
