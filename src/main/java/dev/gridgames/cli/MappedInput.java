package dev.gridgames.cli;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/**
 * Reads a large file through memory maps: the kernel's copy in a plain read can cost more than scanning the text. The
 * library leaves this to its caller, since a map outlives its stream and, on Windows, keeps the file from being deleted.
 */
final class MappedInput extends InputStream {
    /** More than any pipe or terminal has waiting, and enough to repay loading the classes. */
    private static final int WORTH_MAPPING = 4 << 20;

    private static final int WINDOW_BYTES = 1 << 28;

    private final FileChannel file;
    private ByteBuffer window = ByteBuffer.allocate(0);

    private MappedInput(FileChannel file) {
        this.file = file;
    }

    static InputStream ifLarge(InputStream stream) throws IOException {
        return stream instanceof FileInputStream file && file.available() >= WORTH_MAPPING
                ? new MappedInput(file.getChannel())
                : stream;
    }

    @Override
    public int read() throws IOException {
        return hasBytes() ? window.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
        if (!hasBytes()) {
            return -1;
        }
        int taken = Math.min(length, window.remaining());
        window.get(bytes, from, taken);
        return taken;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private boolean hasBytes() throws IOException {
        if (!window.hasRemaining()) {
            long position = file.position();
            long size = Math.max(0, Math.min(file.size() - position, WINDOW_BYTES));
            window = file.map(FileChannel.MapMode.READ_ONLY, position, size);
            file.position(position + size);
        }
        return window.hasRemaining();
    }
}
