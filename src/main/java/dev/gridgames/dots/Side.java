package dev.gridgames.dots;

import dev.gridgames.Named;

/** A side of a box. */
public enum Side implements Named {
    TOP(-1, 0),
    RIGHT(0, 1),
    BOTTOM(1, 0),
    LEFT(0, -1);

    final int rowStep;
    final int columnStep;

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

    /** Returns the side across the box. */
    public Side opposite() {
        return switch (this) {
            case TOP -> BOTTOM;
            case RIGHT -> LEFT;
            case BOTTOM -> TOP;
            case LEFT -> RIGHT;
        };
    }
}
