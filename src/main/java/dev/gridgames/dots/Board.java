package dev.gridgames.dots;

import dev.gridgames.Position;
import dev.gridgames.bits.Bits;
import dev.gridgames.dots.board.Edges;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** An immutable Dots and Boxes position, endgame or not. */
public final class Board implements Position {
    private final int rows;
    private final int columns;

    /** Laid out as {@link Edges} draws them. */
    private final long[] words;

    Board(int rows, int columns, long[] words) {
        this.rows = rows;
        this.columns = columns;
        this.words = words;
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
        return Edges.stride(columns);
    }

    static int wordCount(int rows, int columns) {
        return Edges.wordCount(rows, columns);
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
        return edges().isDrawn(number(edge));
    }

    /** Returns this board with one more edge drawn. */
    public Board draw(Edge edge) {
        if (isDrawn(edge)) {
            throw new IllegalArgumentException(edge + " is already drawn");
        }
        Edges after = edges().copy();
        after.draw(number(edge));
        return new Board(rows, columns, after.words());
    }

    /** Returns the number of edges still to be drawn. */
    public long undrawnEdges() {
        return edges().undrawnCount();
    }

    /** Returns each undrawn edge under its {@link #usualName}: horizontal edges, then vertical ones, row by row. */
    public List<Edge> undrawn() {
        return Arrays.stream(edges().undrawn()).mapToObj(this::name).toList();
    }

    /** Names an edge as the top or the left of a box. Only on the far borders is it a bottom or a right. */
    public Edge usualName(Edge edge) {
        return name(number(edge));
    }

    /** Returns how many sides of a box are undrawn. */
    public int undrawnSides(int row, int column) {
        return edges().degree(number(new Edge(row, column, Side.TOP)));
    }

    /** Returns whether the board has a box at this row and column. */
    public boolean contains(int row, int column) {
        return row >= 1 && row <= rows && column >= 1 && column <= columns;
    }

    /** Returns the view that the solvers read. It is made on demand, so that a board that is only read stays small. */
    Edges edges() {
        return new Edges(rows, columns, words);
    }

    /** Returns the usual name of one of the {@link #edges}. */
    Edge name(int edge) {
        Edges edges = edges();
        int row = edges.row(edge);
        int column = edges.column(edge);
        if (row == rows) {
            return new Edge(rows, column + 1, Side.BOTTOM);
        }
        return column == columns
                ? new Edge(row + 1, columns, Side.RIGHT)
                : new Edge(row + 1, column + 1, edges.isHorizontal(edge) ? Side.TOP : Side.LEFT);
    }

    private int number(Edge edge) {
        Objects.checkIndex(edge.row() - 1, rows);
        Objects.checkIndex(edge.column() - 1, columns);
        return edges().edge(edge.dotRow(), edge.dotColumn(), edge.isHorizontal());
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
