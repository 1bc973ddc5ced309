package dev.gridgames.parity.grid;

/** A rectangle of cells, bounds included. */
public record Area(int top, int left, int bottom, int right) {
    public static String nameOfCell(int row, int column) {
        return "(" + row + "," + column + ")";
    }

    public boolean contains(int row, int column) {
        return row >= top && row <= bottom && column >= left && column <= right;
    }

    /** Returns how many of its rows lie below row {@code above}, up to and including row {@code last}. */
    public int rowsWithin(int above, int last) {
        return Math.max(0, Math.min(last, bottom) - Math.max(above, top - 1));
    }

    /** Returns how many of its columns lie past column {@code before}, up to and including column {@code last}. */
    public int columnsWithin(int before, int last) {
        return Math.max(0, Math.min(last, right) - Math.max(before, left - 1));
    }

    @Override
    public String toString() {
        return nameOfCell(top, left) + " to " + nameOfCell(bottom, right);
    }
}
