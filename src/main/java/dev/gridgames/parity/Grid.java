package dev.gridgames.parity;

import dev.gridgames.Position;
import dev.gridgames.bits.Bits;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable Even the Odds position. It keeps only what matters: which cells hold an odd number of coins. */
public final class Grid implements Position {
    private static final long EACH_NIBBLE = 0x1111111111111111L;

    /** A set bit is an odd cell. Row r starts at word r * stride; row 0 is clear, as are the bits past a row's end. */
    final long[] words;

    final int stride;
    private final int rows;
    private final int columns;

    Grid(int rows, int columns, long[] words) {
        this.rows = rows;
        this.columns = columns;
        this.words = words;
        this.stride = Bits.words(columns);
    }

    /**
     * Builds a grid from the coins in each cell, row by row.
     *
     * @throws IllegalArgumentException if the rows differ in length, a count is negative, or the grid is too small
     */
    public static Grid of(int[][] coins) {
        int rows = coins.length;
        int columns = rows == 0 ? 0 : coins[0].length;
        requireSize(rows, columns);
        long[] words = new long[wordCount(rows, columns)];
        for (int row = 1; row <= rows; row++) {
            int[] cells = coins[row - 1];
            if (cells.length != columns) {
                throw new IllegalArgumentException(
                        "found " + cells.length + " cells in row " + row + ", expected " + columns);
            }
            for (int column = 0; column < columns; column++) {
                if (cells[column] < 0) {
                    throw new IllegalArgumentException(
                            "found " + cells[column] + " coins in row " + row + ", expected 0 or more");
                }
                words[row * Bits.words(columns) + (column >>> 6)] |= (cells[column] & 1L) << column;
            }
        }
        return new Grid(rows, columns, words);
    }

    static void requireSize(int rows, int columns) {
        Position.requireSize(rows, columns);
        if (rows + columns < 4) {
            throw new IllegalArgumentException("found a size of " + rows + "x" + columns
                    + ", expected N + M of at least 4, so that two cuts exist");
        }
    }

    static int wordCount(int rows, int columns) {
        return (rows + 1) * Bits.words(columns);
    }

    @Override
    public int rows() {
        return rows;
    }

    @Override
    public int columns() {
        return columns;
    }

    /** Returns whether a cell holds an odd number of coins; throws {@link IndexOutOfBoundsException} off the grid. */
    public boolean isOdd(int row, int column) {
        Objects.checkIndex(row - 1, rows);
        return Bits.get(words, row * stride, Objects.checkIndex(column - 1, columns));
    }

    Subgrid whole() {
        return new Subgrid(1, 1, rows, columns);
    }

    /** Returns which of 64 rows are odd in their columns up to {@code right}. Block 0 starts with row 1, in bit 0. */
    long oddRows(int block, int right) {
        return columns <= Byte.SIZE && block < rows >>> 6 ? oddThinRows(block, right) : oddRows(block, 0, right);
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

    /** Does the same, leaving out the words of each row before {@code firstWord}. */
    long oddRows(int block, int firstWord, int right) {
        int lastWord = (right - 1) >>> 6;
        long inLastWord = -1L >>> -right;
        int above = block << 6;
        long odd = 0;
        int row = Math.min(rows, above + Long.SIZE);
        do {
            int start = row * stride;
            long sum = words[start + lastWord] & inLastWord;
            for (int word = firstWord; word < lastWord; word++) {
                sum ^= words[start + word];
            }
            odd = (odd << 1) | parity(sum);
        } while (--row > above);
        return odd;
    }

    /** Returns which columns of one word are odd in the rows below {@code above}, down to {@code bottom}. */
    long oddColumns(int word, int above, int bottom) {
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

    /** The product adds up the nibbles' parities. On Arm, a bit count would go by way of the vector unit and be slower. */
    static int parity(long cells) {
        long pairs = cells ^ (cells << 1);
        long nibbles = (pairs ^ (pairs << 2)) & (EACH_NIBBLE << 3);
        return (int) ((nibbles * EACH_NIBBLE) >>> 63);
    }

    /** Returns the first odd, or even, cell of a subgrid in reading order. */
    @Nullable
    Cell first(boolean odd, Subgrid within) {
        long invert = odd ? 0 : -1;
        int firstWord = (within.left() - 1) >>> 6;
        int lastWord = (within.right() - 1) >>> 6;
        long inFirstWord = -1L << (within.left() - 1);
        long inLastWord = -1L >>> -within.right();
        for (int row = within.top(); row <= within.bottom(); row++) {
            int word = firstWord;
            long found = (words[row * stride + word] ^ invert) & inFirstWord;
            while (word < lastWord && found == 0) {
                word++;
                found = words[row * stride + word] ^ invert;
            }
            found &= word == lastWord ? inLastWord : -1;
            if (found != 0) {
                return new Cell(row, Run.firstInWord(found, word));
            }
        }
        return null;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Grid grid && columns == grid.columns && Arrays.equals(words, grid.words);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(words) + columns;
    }

    @Override
    public String toString() {
        return rows + "x" + columns + " grid";
    }
}
