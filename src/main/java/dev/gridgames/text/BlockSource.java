package dev.gridgames.text;

import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;

/**
 * Cuts a stream into blocks. It maps a large file, since the kernel's copy in a plain read can cost more than a scan.
 */
final class BlockSource implements Closeable {
    private static final int FIRST_BLOCK_BYTES = 1 << 12;

    /** The positions in more lines would still be waiting when the collector came, and it would have to copy them. */
    private static final long MOST_LINES = 1 << 15;

    /** A map outlives its stream, and Windows lets nobody delete or replace a file while it is mapped. */
    private static final boolean MAPS_LOCK_FILES = File.separatorChar == '\\';

    private final InputStream stream;
    private final Sizes sizes;
    private int blockBytes;
    private long bytesRead;
    private boolean mapping;
    private ByteBuffer window = ByteBuffer.allocate(0);

    BlockSource(InputStream stream, Sizes sizes) {
        this.stream = stream;
        this.sizes = sizes;
        this.blockBytes = Math.min(FIRST_BLOCK_BYTES, sizes.block());
        // A subclass may change the bytes that it reads.
        this.mapping = !MAPS_LOCK_FILES && stream.getClass() == FileInputStream.class && available() >= sizes.large();
    }

    long bytesRead() {
        return bytesRead;
    }

    /** Returns how many bytes can be read without waiting, as far as the stream knows. */
    long available() {
        try {
            // A stream that inflates says 1 when it does not know.
            return window.hasRemaining() ? Math.max(sizes.large(), window.remaining()) : stream.available() & ~1;
        } catch (IOException leftToTheNextRead) {
            return 0;
        }
    }

    /** Fills a block with what one read gives. The last block holds a newline, in case the input lacks its own. */
    void fill(Block block) throws IOException {
        int most = sizes.blockAfter(bytesRead);
        if (block.text.length < blockBytes + Block.PADDING) {
            long room = Math.max(Math.max(blockBytes, 4L * block.text.length), available());
            block.text = new byte[(int) Math.min(room, most) + Block.PADDING];
        }
        if (mapping && !window.hasRemaining()) {
            mapNextWindow();
        }
        if (mapping) {
            block.length = Math.min(blockBytes, window.remaining());
            block.mapped = window.slice(window.position(), block.length);
            window.position(window.position() + block.length);
        } else {
            block.length = stream.read(block.text, 0, blockBytes);
        }
        bytesRead += Math.max(0, block.length);
        if (block.length < 0) {
            block.last = true;
            block.text[0] = '\n';
            block.length = 1;
        } else if (block.length == blockBytes) {
            // Slow growth shows the JIT many ends of blocks early, which spares it from compiling again for each kind.
            blockBytes = Math.min(blockBytes + blockBytes / 8, most);
        }
    }

    /** Makes later blocks smaller if one of so many bytes held positions of too many lines. */
    void adapt(int bytes, long lines) {
        if (lines > MOST_LINES) {
            blockBytes = Math.min(blockBytes, (int) (bytes * MOST_LINES / lines));
        }
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }

    private void mapNextWindow() throws IOException {
        // A channel closes its file if the thread is interrupted, which a plain read would not do.
        boolean interrupted = Thread.interrupted();
        try {
            FileChannel channel = ((FileInputStream) stream).getChannel();
            long position = channel.position();
            long size = Math.max(0, Math.min(channel.size() - position, sizes.window()));
            ByteBuffer next = channel.map(FileChannel.MapMode.READ_ONLY, position, size);
            channel.position(position + size);
            window = next;
        } catch (IOException | UnsupportedOperationException cannotMap) {
            if (cannotMap instanceof ClosedByInterruptException) {
                throw new IOException("an interrupt of the reading thread closed the file", cannotMap);
            }
            // The file is still at the first unread byte. If the fault is the file's, the plain read reports it.
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
        mapping = window.hasRemaining();
    }
}
