package dev.gridgames.dots;

import dev.gridgames.Position;
import dev.gridgames.bits.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** An immutable Dots and Boxes position, endgame or not. */
public final class Board implements Position {
    /*
     * A set bit is an UNDRAWN edge. Each row takes `stride` words, and bits past its end are clear.
     *
     *    +--h[r][c]--+          words: N+1 rows of horizontal edges, M bits each
     *    |           |                 N rows of vertical edges, M+1 bits each
     * v[r][c]     v[r][c+1]            one clear row, so that loops may look ahead
     *    |           |
     *    +-h[r+1][c]-+
     */
    final long[] words;
    final int stride;

    /** The index of the first word of vertical edges. */
    final int verticals;

    private final int rows;
    private final int columns;

    Board(int rows, int columns, long[] words) {
        this.rows = rows;
        this.columns = columns;
        this.words = words;
        this.stride = stride(columns);
        this.verticals = (rows + 1) * stride;
    }

    /**
     * Builds a board of N rows and M columns of boxes; {@code true} is a drawn edge.
     *
     * @param horizontal N+1 rows of M edges
     * @param vertical N rows of M+1 edges
     * @throws IllegalArgumentException if the arrays have any other shape
     */
    public static Board of(boolean[][] horizontal, boolean[][] vertical) {
        int rows = vertical.length;
        if (horizontal.length != rows + 1) {
            throw new IllegalArgumentException(
                    "found " + horizontal.length + " rows of horizontal edges, expected " + (rows + 1));
        }
        int columns = horizontal[0].length;
        Position.requireSize(rows, columns);
        long[] words = new long[wordCount(rows, columns)];
        for (int row = 0; row <= 2 * rows; row++) {
            boolean[] drawn = row <= rows ? horizontal[row] : vertical[row - rows - 1];
            int expected = row <= rows ? columns : columns + 1;
            if (drawn.length != expected) {
                throw new IllegalArgumentException("found a row of " + drawn.length + " edges, expected " + expected);
            }
            for (int column = 0; column < expected; column++) {
                if (!drawn[column]) {
                    Bits.flip(words, row * stride(columns), column);
                }
            }
        }
        return new Board(rows, columns, words);
    }

    static int stride(int columns) {
        return Bits.words(columns + 1);
    }

    static int wordCount(int rows, int columns) {
        return (2 * rows + 2) * stride(columns);
    }

    @Override
    public int rows() {
        return rows;
    }

    @Override
    public int columns() {
        return columns;
    }

    /** Returns whether an edge is drawn; throws {@link IndexOutOfBoundsException} if its box is off the board. */
    public boolean isDrawn(Edge edge) {
        return !Bits.get(words, rowStart(edge), edge.dotColumn());
    }

    /** Returns this board with one more edge drawn. */
    public Board draw(Edge edge) {
        if (isDrawn(edge)) {
            throw new IllegalArgumentException(edge + " is already drawn");
        }
        long[] after = words.clone();
        Bits.flip(after, rowStart(edge), edge.dotColumn());
        return new Board(rows, columns, after);
    }

    /** Returns the number of edges still to be drawn. */
    public long undrawnEdges() {
        long count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** Returns each undrawn edge under its {@link #usualName}: horizontal edges, then vertical ones, row by row. */
    public List<Edge> undrawn() {
        List<Edge> edges = new ArrayList<>();
        for (int word = 0; word < words.length; word++) {
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                int dotColumn = word % stride * Long.SIZE + Long.numberOfTrailingZeros(bits);
                edges.add(edgeFrom(word % verticals / stride, dotColumn, word < verticals));
            }
        }
        return edges;
    }

    /** Names an edge as the top or the left of a box. Only on the far borders is it a bottom or a right. */
    public Edge usualName(Edge edge) {
        return edgeFrom(edge.dotRow(), edge.dotColumn(), edge.isHorizontal());
    }

    /** Returns how many sides of a box are undrawn. */
    public int undrawnSides(int row, int column) {
        int undrawn = 0;
        for (Side side : Side.values()) {
            undrawn += isDrawn(new Edge(row, column, side)) ? 0 : 1;
        }
        return undrawn;
    }

    private Edge edgeFrom(int dotRow, int dotColumn, boolean horizontal) {
        if (dotRow == rows) {
            return new Edge(rows, dotColumn + 1, Side.BOTTOM);
        }
        return dotColumn == columns
                ? new Edge(dotRow + 1, columns, Side.RIGHT)
                : new Edge(dotRow + 1, dotColumn + 1, horizontal ? Side.TOP : Side.LEFT);
    }

    /** Returns 64 edges of one row; a set bit is an undrawn edge. For solvers that read whole words. */
    public long word(int index) {
        return words[index];
    }

    /** Returns the number of {@link #word words} in each row of edges. */
    public int stride() {
        return stride;
    }

    /** Returns the index of the first {@link #word} of vertical edges. The horizontal edges come before it. */
    public int verticals() {
        return verticals;
    }

    /** Returns whether the board has a box at this row and column. */
    public boolean contains(int row, int column) {
        return row >= 1 && row <= rows && column >= 1 && column <= columns;
    }

    /** Returns the undrawn right edges of the boxes whose top edges are this word. Bits past the row are not clear. */
    public long rights(int word) {
        return words[verticals + word] >>> 1 | words[verticals + word + 1] << 63;
    }

    private int rowStart(Edge edge) {
        Objects.checkIndex(edge.row() - 1, rows);
        Objects.checkIndex(edge.column() - 1, columns);
        return (edge.isHorizontal() ? 0 : verticals) + edge.dotRow() * stride;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Board board && columns == board.columns && Arrays.equals(words, board.words);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(words) + columns;
    }

    @Override
    public String toString() {
        return rows + "x" + columns + " board with " + undrawnEdges() + " undrawn edges";
    }
}
