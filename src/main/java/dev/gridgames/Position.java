package dev.gridgames;

/** An immutable position of a game played on a rectangle. */
public interface Position {
    /** The most rows or columns that a position may have. */
    int MAX_SIDE = 1_000_000;

    /** The most cells or boxes that a position may have. */
    int MAX_CELLS = 1_000_000_000;

    /** Returns the number of rows of cells or boxes. */
    int rows();

    /** Returns the number of columns of cells or boxes. */
    int columns();

    /** Throws {@link IllegalArgumentException} unless a position may have this size. */
    static void requireSize(int rows, int columns) {
        if (rows < 1 || columns < 1) {
            throw new IllegalArgumentException(
                    "found a size of " + Math.min(rows, columns) + ", expected at least 1 row and 1 column");
        }
        if (rows > MAX_SIDE || columns > MAX_SIDE) {
            throw new IllegalArgumentException("found a size past the limit, expected at most 1,000,000 a side");
        }
        if ((long) rows * columns > MAX_CELLS) {
            throw new IllegalArgumentException("found a size of " + rows + "x" + columns
                    + ", expected at most the limit of 1,000,000,000 cells or boxes");
        }
    }
}
