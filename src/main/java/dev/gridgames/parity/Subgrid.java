package dev.gridgames.parity;

/**
 * A rectangle of cells, bounds included.
 *
 * @param top its first row
 * @param left its first column
 * @param bottom its last row
 * @param right its last column
 */
public record Subgrid(int top, int left, int bottom, int right) {
    boolean contains(int row, int column) {
        return row >= top && row <= bottom && column >= left && column <= right;
    }

    @Override
    public String toString() {
        return new Cell(top, left) + " to " + new Cell(bottom, right);
    }
}
