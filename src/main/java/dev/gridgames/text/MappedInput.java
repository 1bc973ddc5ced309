package dev.gridgames.text;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/**
 * Reads a large file through memory maps, since the kernel's copy in a plain read can cost more than scanning the text.
 * What cannot be mapped is read plainly: a pipe, a device, or a file on a file system without maps.
 */
final class MappedInput extends InputStream {
    /** Enough to repay loading the classes. */
    private static final int WORTH_MAPPING = 4 << 20;

    private static final int WINDOW_BYTES = 1 << 28;

    /** A map outlives its stream, and Windows lets nobody delete or replace a file while it is mapped. */
    private static final boolean MAPS_LOCK_FILES = File.separatorChar == '\\';

    private final FileInputStream file;
    private ByteBuffer window = ByteBuffer.allocate(0);
    private boolean mapping = true;

    MappedInput(FileInputStream file) {
        this.file = file;
    }

    /** Returns the fastest stream of the same bytes. */
    static InputStream ifLarge(InputStream stream) {
        try {
            // A subclass may change the bytes that it reads.
            return !MAPS_LOCK_FILES && stream.getClass() == FileInputStream.class && stream.available() >= WORTH_MAPPING
                    ? new MappedInput((FileInputStream) stream)
                    : stream;
        } catch (IOException sizeUnknown) {
            return stream;
        }
    }

    @Override
    public int read() throws IOException {
        return hasMappedBytes() ? window.get() & 0xFF : file.read();
    }

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
        if (!hasMappedBytes()) {
            return file.read(bytes, from, length);
        }
        int taken = Math.min(length, window.remaining());
        window.get(bytes, from, taken);
        return taken;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private boolean hasMappedBytes() {
        if (mapping && !window.hasRemaining()) {
            try {
                FileChannel channel = file.getChannel();
                long position = channel.position();
                long size = Math.max(0, Math.min(channel.size() - position, WINDOW_BYTES));
                ByteBuffer next = channel.map(FileChannel.MapMode.READ_ONLY, position, size);
                channel.position(position + size);
                window = next;
            } catch (IOException | UnsupportedOperationException cannotMap) {
                // The file is still at the first unread byte. If the fault is the file's, the plain read reports it.
            }
            mapping = window.hasRemaining();
        }
        return mapping;
    }
}
