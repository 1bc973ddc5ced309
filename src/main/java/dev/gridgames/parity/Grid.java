package dev.gridgames.parity;

import dev.gridgames.Position;
import dev.gridgames.bits.Bits;
import dev.gridgames.parity.grid.Cells;
import java.util.Arrays;
import java.util.Objects;

/** An immutable Even the Odds position. It keeps only what matters: which cells hold an odd number of coins. */
public final class Grid implements Position {
    /** Laid out as in {@link Cells}. */
    final long[] words;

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
        return Cells.wordCount(rows, columns);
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
        return cells().isOdd(row, Objects.checkIndex(column - 1, columns) + 1);
    }

    Cells cells() {
        return new Cells(rows, columns, words);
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
        return cells().toString();
    }
}
