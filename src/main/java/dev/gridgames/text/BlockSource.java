package dev.gridgames.text;

import java.io.IOException;
import java.io.InputStream;

/** Cuts a stream into blocks that end in a newline, so that each can be scanned without the others. */
final class BlockSource {
    /** Small enough to stay in a core's own cache between the read and the scan. */
    static final int BLOCK_BYTES = 1 << 18;

    private static final int FIRST_BLOCK_BYTES = 1 << 12;

    /** Room past a block's end for the scanner's widest load. */
    private static final int PADDING = 72;

    private final InputStream stream;
    private final int largestBlock;
    private int blockBytes;
    private byte[] carried = new byte[0];
    private int carriedLength;
    private boolean ended;
    private volatile boolean flowing;

    /** One thread's buffer. */
    static final class Text {
        byte[] bytes = new byte[0];
        int length;

        /** The block holds no newline: its line goes on in the next block. A zero byte follows it. */
        boolean unfinished;
    }

    BlockSource(InputStream stream, int largestBlock) {
        this.stream = stream;
        this.largestBlock = largestBlock;
        this.blockBytes = Math.min(FIRST_BLOCK_BYTES, largestBlock);
    }

    /** Fills the buffer with the next block. The last block gains a newline. */
    void fill(Text text) throws IOException {
        if (text.bytes.length < blockBytes + PADDING) {
            text.bytes = new byte[blockBytes + PADDING];
        }
        byte[] bytes = text.bytes;
        System.arraycopy(carried, 0, bytes, 0, carriedLength);
        int filled = carriedLength;
        int cut = 0;
        while (cut == 0 && filled < blockBytes) {
            int read = stream.read(bytes, filled, blockBytes - filled);
            if (read < 0) {
                ended = true;
                bytes[filled++] = '\n';
                cut = filled;
            } else {
                cut = afterLastNewline(bytes, filled, filled + read);
                filled += read;
            }
        }
        text.unfinished = cut == 0;
        text.length = cut == 0 ? filled : cut;
        carriedLength = filled - text.length;
        if (carried.length < carriedLength) {
            carried = new byte[blockBytes];
        }
        System.arraycopy(bytes, text.length, carried, 0, carriedLength);
        bytes[text.length] = 0;
        flowing = filled == largestBlock;
        if (filled >= blockBytes) {
            blockBytes = Math.min(blockBytes * 4, largestBlock);
        }
    }

    boolean hasEnded() {
        return ended;
    }

    /** Returns whether the stream filled the last block to the brim, as a file does, so that a read will not stall. */
    boolean isFlowing() {
        return flowing;
    }

    private static int afterLastNewline(byte[] bytes, int from, int to) {
        for (int at = to; at > from; at--) {
            if (bytes[at - 1] == '\n') {
                return at;
            }
        }
        return 0;
    }
}
