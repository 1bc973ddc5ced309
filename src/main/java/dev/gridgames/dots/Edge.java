package dev.gridgames.dots;

/**
 * An edge, named by a box beside it.
 *
 * @param row the box's row, from 1
 * @param column the box's column, from 1
 * @param side the side of the box
 */
public record Edge(int row, int column, Side side) {
    /** Returns the row of the edge's upper left dot, from 0. */
    public int dotRow() {
        return side == Side.BOTTOM ? row : row - 1;
    }

    /** Returns the column of the edge's upper left dot, from 0. */
    public int dotColumn() {
        return side == Side.RIGHT ? column : column - 1;
    }

    /** Returns whether this is the top or the bottom of its box. */
    public boolean isHorizontal() {
        return side.rowStep() != 0;
    }

    @Override
    public String toString() {
        return "the " + side.id() + " edge of the box at row " + row + ", column " + column;
    }
}
