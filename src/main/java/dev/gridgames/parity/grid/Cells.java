package dev.gridgames.parity.grid;

import dev.gridgames.bits.Bits;

/**
 * A grid's parities, in which a set bit is an odd cell. A <em>block</em> is 64 rows, and block 0 starts with row 1.
 *
 * <pre>
 *  word:   0 .. stride-1 | stride .. 2*stride-1 | ...        bit (c - 1) % 64 of a row's word (c - 1) / 64 is column c,
 *          row 0, clear  | row 1                | ...        and the bits past the last column are clear
 * </pre>
 */
public final class Cells {
    public final int rows;
    public final int columns;
    public final int stride;
    public final long[] words;

    public Cells(int rows, int columns, long[] words) {
        this.rows = rows;
        this.columns = columns;
        this.stride = Bits.words(columns);
        this.words = words;
    }

    public static int wordCount(int rows, int columns) {
        return (rows + 1) * Bits.words(columns);
    }

    public boolean isOdd(int row, int column) {
        return Bits.get(words, row * stride, column - 1);
    }

    /** Returns the rows of a block that are odd in their columns up to {@code right}. */
    public long oddRows(int block, int right) {
        return columns <= Byte.SIZE && block < rows >>> 6
                ? oddThinRows(block, right)
                : oddRows(block << 6, Math.min(rows, (block + 1) << 6), 0, right);
    }

    /** Rows this short are folded to their parities eight at a time, a byte each. The block must be a whole one. */
    private long oddThinRows(int block, int right) {
        long inRow = ((1L << right) - 1) * Bits.EACH_BYTE;
        long odd = 0;
        for (int row = (block << 6) + 1; row <= (block + 1) << 6; row += Byte.SIZE) {
            long bytes = (words[row] | words[row + 1] << 8 | words[row + 2] << 16 | words[row + 3] << 24)
                    | (words[row + 4] << 32 | words[row + 5] << 40 | words[row + 6] << 48 | words[row + 7] << 56);
            bytes &= inRow;
            bytes ^= bytes >>> 4;
            bytes ^= bytes >>> 2;
            bytes ^= bytes >>> 1;
            odd = (odd >>> Byte.SIZE) | (((bytes & Bits.EACH_BYTE) * Bits.GATHER_BYTES) & (-1L << 56));
        }
        return odd;
    }

    /** Does the same for the rows of one block below {@code above}, down to {@code bottom}, from a word onwards. */
    public long oddRows(int above, int bottom, int firstWord, int right) {
        int lastWord = (right - 1) >>> 6;
        long inLastWord = -1L >>> -right;
        long odd = 0;
        int row = bottom;
        do {
            int start = row * stride;
            long sum = words[start + lastWord] & inLastWord;
            for (int word = firstWord; word < lastWord; word++) {
                sum ^= words[start + word];
            }
            odd = (odd << 1) | Run.parity(sum);
        } while (--row > above);
        return odd << above;
    }

    /** Returns which columns of one word are odd in the rows below {@code above}, down to {@code bottom}. */
    public long oddColumns(int word, int above, int bottom) {
        long odd = 0;
        if (stride == 1) {
            // The compiler unrolls only a loop whose step it knows.
            for (int row = above + 1; row <= bottom; row++) {
                odd ^= words[row];
            }
            return odd;
        }
        for (int at = bottom * stride + word; at > above * stride + word; at -= stride) {
            odd ^= words[at];
        }
        return odd;
    }

    /** Returns the first of a {@link Run} of rows with an odd, or even, cell in a run of columns, or 0 if none has. */
    public int firstRowWith(boolean odd, long rowRun, long columnRun) {
        int row = Run.first(rowRun);
        // The compiler makes several copies of a loop that counts in ones, and this one seldom goes far.
        for (int at = row * stride; at <= Run.last(rowRun) * stride; at += stride, row++) {
            if (firstColumnWith(odd, row, columnRun) <= Run.last(columnRun)) {
                return row;
            }
        }
        return 0;
    }

    /** Returns the first of a run of columns that is odd, or even, in a row, or a column past the run if none is. */
    public int firstColumnWith(boolean odd, int row, long columnRun) {
        long invert = odd ? 0 : -1;
        int word = (Run.first(columnRun) - 1) >>> 6;
        long found = (words[row * stride + word] ^ invert) & (-1L << (Run.first(columnRun) - 1));
        while (word < (Run.last(columnRun) - 1) >>> 6 && found == 0) {
            found = words[row * stride + ++word] ^ invert;
        }
        return Run.firstInWord(found, word);
    }

    @Override
    public String toString() {
        return rows + "x" + columns + " grid";
    }
}
