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
    static Subgrid of(Cell cell) {
        return new Subgrid(cell.row(), cell.column(), cell.row(), cell.column());
    }

    boolean contains(Cell cell) {
        return cell.row() >= top && cell.row() <= bottom && cell.column() >= left && cell.column() <= right;
    }

    @Override
    public String toString() {
        return new Cell(top, left) + " to " + new Cell(bottom, right);
    }
}
