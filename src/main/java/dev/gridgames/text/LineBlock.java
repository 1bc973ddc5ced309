package dev.gridgames.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A block's lines as bits, one bit a value: its last digit's parity. A line with a single number gets one bit a
 * digit instead, since only the game knows whether that is a number or a row of edges. Each line is a record:
 *
 * <pre>
 *  head    | count: 32 | line in the block: 29 | NUMBERED | NOT_BINARY | SEPARATED |
 *  bits    count / 64 + 1 words
 *  numbers | first: 32 | second: 32 |      if NUMBERED: two values, perhaps a header, that the bits do not tell
 * </pre>
 */
final class LineBlock {
    static final int SEPARATED = 1;
    static final int NOT_BINARY = 2;
    static final int NUMBERED = 4;
    static final int LINE_SHIFT = 3;
    static final int NEXT_LINE = 1 << LINE_SHIFT;

    /** All of a head but its line. */
    static final long SHAPE = -1L << 32 | SEPARATED | NOT_BINARY | NUMBERED;

    long[] words = new long[0];
    int size;

    /** The newlines passed, blank lines and comments included. */
    int lines;

    /** What is wrong with a first line that starts with a letter, unless it is the input's title. */
    @Nullable
    String title;

    int titleLine;

    /** What is wrong with the line after the last record. */
    @Nullable
    String problem;

    /** What kept the stream from being read or scanned any further. */
    @Nullable
    Throwable failure;

    boolean last;

    static int count(long head) {
        return (int) (head >>> 32);
    }

    /** Returns the room that is enough for the record of a line of this length. */
    static int mostWords(int bytes) {
        return (bytes >>> 6) + 4;
    }

    void clear() {
        size = 0;
        lines = 0;
        title = null;
    }

    void reserve(int more) {
        if (size + more > words.length) {
            words = Arrays.copyOf(words, Math.max(size + more, size + (size >> 1)) + more);
        }
    }
}
