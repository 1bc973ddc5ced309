package dev.gridgames.text;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A piece of the input, which may start and end anywhere in a line. Its arrays are used again for later pieces. */
final class Block {
    /** The most that is read past a row's start, even at the block's end: 64 digits, separators and an ending. */
    static final int PADDING = 2 * Long.SIZE + Long.BYTES;

    /** The text, followed by padding that starts with two zero bytes. */
    byte[] text = new byte[0];

    int length;
    boolean last;

    /** The text, while it is still in a mapped file. */
    @Nullable
    ByteBuffer mapped;

    /** Room for the rows of its preview. */
    long[] words = new long[0];

    /** Room for the lines of its preview. */
    final LinePacker packer = new LinePacker();

    /**
     * Makes the text ready to scan. The thread that scans it first does this, so that it lands in that core's cache.
     */
    void load() {
        if (mapped != null) {
            mapped.get(text, 0, length);
            mapped = null;
        }
        // One zero stops any number, and the second stops a header's second number.
        text[length] = 0;
        text[length + 1] = 0;
    }
}
