package dev.gridgames.parity;

/**
 * What a scan learns about a grid, as {@link Run}s: its odd rows and columns, and then, one cut at a time, the odd lines
 * of the half before the cut. Cuts are asked for in order, horizontal ones first, and only while the grid is neither
 * lost nor won. A scan may stop once the odd rows are {@link Run#BROKEN}.
 */
abstract class Survey {
    final Grid grid;
    long oddRows = Run.NONE;
    long oddColumns = Run.NONE;

    /** The odd columns above the cut that was last returned, or the odd rows to its left. */
    long oddBefore;

    Survey(Grid grid) {
        this.grid = grid;
    }

    /**
     * Returns the next horizontal cut whose {@link #oddBefore} is not broken, or the number of rows if there is none. It
     * may also pass over a cut whose {@code oddBefore} is a run other than that of the whole grid, if the grid has one.
     */
    abstract int nextRowCut(int after);

    /** Does the same for the vertical cuts, and ends with the number of columns. */
    abstract int nextColumnCut(int after);

    /** Takes in each row's parity, from the top down. */
    final void noteParity(int row, int parity) {
        boolean oddAbove = Run.last(oddRows) == grid.rows();
        if ((parity == 1) != oddAbove) {
            oddRows = Run.toggle(oddRows, row, grid.rows());
        }
    }

    /** Returns 1 if a row differs in parity from the row above, and otherwise 0. */
    final int parityChange(int row) {
        return oddRows != Run.NONE && (row == Run.first(oddRows) || row == Run.last(oddRows) + 1) ? 1 : 0;
    }

    /** Returns whether the odd rows to the left of a winning cut may start or stop at a row. */
    final boolean mayChangeAt(int row) {
        return oddRows == Run.NONE || parityChange(row) == 1;
    }

    /** Finds the next cut in a table of each cut's {@link #oddBefore}, which is as long as the grid has lines. */
    final int nextIn(long[] halves, int after) {
        for (int cut = after + 1; cut < halves.length; cut++) {
            if (halves[cut] != Run.BROKEN) {
                oddBefore = halves[cut];
                return cut;
            }
        }
        return halves.length;
    }
}
