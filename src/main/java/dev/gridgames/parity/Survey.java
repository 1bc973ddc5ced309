package dev.gridgames.parity;

/**
 * What a scan learns about a grid's lines and cuts, as {@link Run}s. One pass finds all but the vertical cuts, which
 * matter only if the grid is neither lost nor won by then. That pass may stop once the odd rows are {@link Run#BROKEN}.
 */
abstract class Survey {
    final Grid grid;

    /** For each x, the odd columns of rows 1 to x. */
    final long[] aboveRow;

    long oddRows = Run.NONE;

    Survey(Grid grid) {
        this.grid = grid;
        this.aboveRow = new long[grid.rows() + 1];
    }

    /** Scans again, and returns the odd rows of columns 1 to y, at the index of each cut y. */
    abstract long[] leftOfColumn();

    /** Takes in each row's parity, from the top down. */
    final void noteParity(int row, int parity) {
        boolean oddAbove = Run.last(oddRows) == grid.rows();
        if ((parity == 1) != oddAbove) {
            oddRows = Run.toggle(oddRows, row, grid.rows());
        }
    }

    final long oddColumns() {
        return aboveRow[aboveRow.length - 1];
    }
}
