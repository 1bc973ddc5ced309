package dev.gridgames.dots;

import dev.gridgames.Named;

/** A side of a box. */
public enum Side implements Named {
    TOP(-1, 0),
    RIGHT(0, 1),
    BOTTOM(1, 0),
    LEFT(0, -1);

    private final int rowStep;
    private final int columnStep;

    Side(int rowStep, int columnStep) {
        this.rowStep = rowStep;
        this.columnStep = columnStep;
    }

    /** Returns the rows from a box to its neighbour on this side: -1, 0 or 1. */
    public int rowStep() {
        return rowStep;
    }

    /** Returns the columns from a box to its neighbour on this side: -1, 0 or 1. */
    public int columnStep() {
        return columnStep;
    }
}
