package dev.gridgames.text;

import java.io.IOException;
import java.io.InputStream;

/** Cuts a stream into blocks that end in a newline, so that each can be read without the others. */
final class BlockSource {
    /** Small enough to stay in a core's cache, and large enough that what is done once a block costs little. */
    static final int BLOCK_BYTES = 1 << 18;

    private static final int FIRST_BLOCK_BYTES = 1 << 12;

    private final InputStream stream;
    private final int largestBlock;
    private int blockBytes;
    private byte[] carried = new byte[0];
    private int carriedLength;
    private boolean atLineStart = true;

    BlockSource(InputStream stream, int largestBlock) {
        this.stream = stream;
        this.largestBlock = largestBlock;
        this.blockBytes = Math.min(FIRST_BLOCK_BYTES, largestBlock);
    }

    /** Fills a block with the next text. A line longer than a block comes in pieces. The last block gains a newline. */
    void fill(Block block) throws IOException {
        // A row may be tried at the very end of a block, and nothing else reads as far ahead.
        if (block.bytes.length < blockBytes + PlainLines.REACH) {
            block.bytes = new byte[blockBytes + PlainLines.REACH];
        }
        byte[] bytes = block.bytes;
        System.arraycopy(carried, 0, bytes, 0, carriedLength);
        int filled = carriedLength;
        int cut = 0;
        while (cut == 0 && filled < blockBytes) {
            int read = stream.read(bytes, filled, blockBytes - filled);
            if (read < 0) {
                block.last = true;
                bytes[filled++] = '\n';
                cut = filled;
            } else {
                cut = afterLastNewline(bytes, filled, filled + read);
                filled += read;
            }
        }
        block.wholeLines = atLineStart && cut > 0;
        atLineStart = cut > 0;
        block.length = cut == 0 ? filled : cut;
        carriedLength = filled - block.length;
        if (carried.length < carriedLength) {
            carried = new byte[Math.min(blockBytes, 2 * carriedLength)];
        }
        System.arraycopy(bytes, block.length, carried, 0, carriedLength);
        bytes[block.length] = 0;
        if (filled >= blockBytes) {
            blockBytes = Math.min(blockBytes * 4, largestBlock);
        }
    }

    private static int afterLastNewline(byte[] bytes, int from, int to) {
        int at = to;
        while (at - Long.BYTES >= from && !Ascii.holdsNewline(Ascii.word(bytes, at - Long.BYTES))) {
            at -= Long.BYTES;
        }
        for (; at > from; at--) {
            if (bytes[at - 1] == '\n') {
                return at;
            }
        }
        return 0;
    }
}
