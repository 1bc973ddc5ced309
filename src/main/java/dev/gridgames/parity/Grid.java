package dev.gridgames.parity;

import dev.gridgames.Position;
import dev.gridgames.bits.Bits;
import dev.gridgames.bits.Run;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Objects;

/** An immutable Even the Odds position. It keeps only what matters: which cells hold an odd number of coins. */
public final class Grid implements Position {
    /**
     * A set bit is an odd cell.
     *
     * <pre>
     *  word:   0 .. stride-1 | stride .. 2*stride-1 | ...    bit (c - 1) % 64 of a row's word (c - 1) / 64 is column c,
     *          row 0, clear  | row 1                | ...    and the bits past the last column are clear
     * </pre>
     */
    private final long[] words;

    private final int rows;
    private final int columns;

    Grid(int rows, int columns, long[] words) {
        this.rows = rows;
        this.columns = columns;
        this.words = words;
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
        return Bits.get(words, row * stride(), Objects.checkIndex(column - 1, columns));
    }

    /** Returns the number of words in a row. */
    int stride() {
        return Bits.words(columns);
    }

    /** Returns 64 cells of a row. Words count from 0. */
    long word(int row, int word) {
        return words[row * stride() + word];
    }

    /** Returns a whole row of a grid that has at most 64 columns. */
    long row(int row) {
        return words[row];
    }

    /**
     * Returns which rows below {@code above}, down to {@code bottom}, are odd in their columns past {@code before}, up
     * to {@code right}. They must be from 1 to 64 rows, and the first of them is bit 0.
     */
    long oddRows(int above, int bottom, int before, int right) {
        int firstWord = before >>> 6;
        int lastWord = (right - 1) >>> 6;
        long pastRight = ~Bits.before(right, lastWord);
        long odd = 0;
        for (int row = bottom; row > above; row--) {
            long sum = word(row, firstWord) & (-1L << before);
            long lastCells = sum;
            for (int word = firstWord + 1; word <= lastWord; word++) {
                lastCells = word(row, word);
                sum ^= lastCells;
            }
            odd = (odd << 1) | Bits.parity(sum ^ (lastCells & pastRight));
        }
        return odd;
    }

    /** Does the same for a block of 64 rows. Block 0 starts with row 1. */
    long oddRows(int block, int before, int right) {
        return oddRows(block * Long.SIZE, Math.min(rows, (block + 1) * Long.SIZE), before, right);
    }

    /** Returns which columns of one word are odd in the rows below {@code above}, down to {@code bottom}. */
    long oddColumns(int word, int above, int bottom) {
        long odd = 0;
        for (int row = above + 1; row <= bottom; row++) {
            odd ^= word(row, word);
        }
        return odd;
    }

    /** Returns whether every cell is even in the rows below {@code above}, down to {@code bottom}. */
    boolean isClear(int above, int bottom) {
        for (int at = (above + 1) * stride(); at < (bottom + 1) * stride(); at++) {
            if (words[at] != 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns the first of a {@link Run} of rows with an odd, or even, cell in a run of columns, or 0 if none has. */
    int firstRowWith(boolean odd, long rowRun, long columnRun) {
        int stride = stride();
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
    int firstColumnWith(boolean odd, int row, long columnRun) {
        long invert = odd ? 0 : -1;
        int word = (Run.first(columnRun) - 1) >>> 6;
        long found = (word(row, word) ^ invert) & (-1L << (Run.first(columnRun) - 1));
        while (word < (Run.last(columnRun) - 1) >>> 6 && found == 0) {
            found = word(row, ++word) ^ invert;
        }
        return Run.firstInWord(found, word);
    }

    void writeRows(OutputStream text) throws IOException {
        Bits.write(text, words, stride(), stride(), rows, columns, '1', true);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Grid grid && columns == grid.columns() && Arrays.equals(words, grid.words);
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
