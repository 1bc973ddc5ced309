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

    /** Returns how many of its rows lie below row {@code above}, up to and including row {@code last}. */
    int rowsWithin(int above, int last) {
        return Math.max(0, Math.min(last, bottom) - Math.max(above, top - 1));
    }

    /** Returns how many of its columns lie past column {@code before}, up to and including column {@code last}. */
    int columnsWithin(int before, int last) {
        return Math.max(0, Math.min(last, right) - Math.max(before, left - 1));
    }

    @Override
    public String toString() {
        return new Cell(top, left) + " to " + new Cell(bottom, right);
    }
}
