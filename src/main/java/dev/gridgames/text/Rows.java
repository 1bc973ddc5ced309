package dev.gridgames.text;

import dev.gridgames.bits.Bits;
import org.jspecify.annotations.Nullable;

/**
 * Reads rows straight into a position's words. A row of numbers sets a bit for each odd one. A row of edges holds only
 * 0s and 1s, run together or separated, and sets a bit for each 0.
 */
public final class Rows {
    private final Lines lines;
    private final Cursor cursor;
    private final boolean edges;
    private int stoppedAt;
    private boolean ended;

    Rows(Lines lines, boolean edges) {
        this.lines = lines;
        this.cursor = lines.cursor;
        this.edges = edges;
    }

    /**
     * Fills the rows from {@code from} up to {@code to}, each {@code stride} words apart, with lines of this many values.
     *
     * @param total the length to which the words may {@link Bits#grow}
     * @return the words, or nothing if the input ends or the latest line is no such row
     */
    public long @Nullable [] read(long[] words, int total, int stride, int from, int to, int values) {
        long[] filled = words;
        int row = from;
        while (row < to) {
            if (!cursor.hasText()) {
                return stop(row, true);
            }
            int most = to - row;
            if (filled.length < total) {
                most = Math.min(most, mostRowsInBlock(values));
                filled = Bits.grow(filled, (row + most) * stride, total);
            }
            int taken = withoutGrammar(filled, row * stride, stride, most, values);
            if (taken == 0) {
                boolean found = lines.next();
                if (!found || values() != values) {
                    return stop(row, !found);
                }
                copyLine(filled, row * stride);
                taken = 1;
            }
            row += taken;
        }
        return filled;
    }

    /** Returns the row that the latest read failed to fill. */
    public int stoppedAt() {
        return stoppedAt;
    }

    /** Returns whether the latest read failed because the input ended. */
    public boolean ended() {
        return ended;
    }

    /** Returns the number of values that the latest line holds as a row, or 0 if it cannot be one. */
    public int values() {
        if (edges) {
            return lines.isBinary() ? lines.count() : 0;
        }
        return lines.isSeparated() ? lines.count() : 1;
    }

    /** Counts the line that may go on in the next block too. */
    int mostRowsInBlock(int values) {
        return cursor.bytesLeftInBlock() / (values + 1) + 1;
    }

    void copyLine(long[] words, int start) {
        if (edges) {
            for (int word = 0; word < Bits.words(lines.count()); word++) {
                words[start + word] = ~lines.packer.word(word) & Bits.before(lines.count(), word);
            }
        } else if (lines.isSeparated()) {
            lines.packer.copyTo(words, start);
        } else {
            words[start] = lines.bitsFrom(lines.count() - 1);
        }
    }

    private int withoutGrammar(long[] words, int start, int stride, int most, int values) {
        Block.Stretch packed = cursor.doneHere();
        if (packed != null && packed.values() == values && packed.rows() <= most) {
            copy(packed, words, start, stride);
            return packed.rows();
        }
        int taken = values > Long.SIZE ? 0 : PlainLines.digitRows(cursor, edges, values, words, start, stride, most);
        return taken > 0 || edges || !lines.isSeparated()
                ? taken
                : PlainLines.numberRows(lines, values, words, start, stride, most);
    }

    private void copy(Block.Stretch packed, long[] words, int start, int stride) {
        int length = Bits.words(packed.values());
        int rowsACopy = length == stride ? packed.rows() : 1;
        for (int row = 0; row < packed.rows(); row += rowsACopy) {
            System.arraycopy(
                    cursor.block.words,
                    packed.firstWord() + row * length,
                    words,
                    start + row * stride,
                    rowsACopy * length);
        }
        cursor.skip(packed);
    }

    private long @Nullable [] stop(int row, boolean atEnd) {
        stoppedAt = row;
        ended = atEnd;
        return null;
    }
}
