package dev.gridgames.text;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A piece of the input, which may start and end anywhere in a line. Its arrays are used again for later pieces. */
final class Block {
    /** The text, followed by a zero byte and some padding. */
    byte[] text = new byte[0];

    int length;
    boolean last;

    /** The text, while it is still in a mapped file. */
    @Nullable
    ByteBuffer mapped;

    /** Room for the rows of its preview. */
    long[] words = new long[0];

    /** Makes the text ready to scan. The thread that scans it first does this, so that it lands in that core's cache. */
    void load() {
        if (mapped != null) {
            mapped.get(text, 0, length);
            mapped = null;
        }
        text[length] = 0;
    }
}
