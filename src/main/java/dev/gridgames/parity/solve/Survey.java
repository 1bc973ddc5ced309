package dev.gridgames.parity.solve;

import dev.gridgames.parity.grid.Run;

/**
 * What a scan learns about a grid, as {@link Run}s. Cuts are asked for in order, and only while the grid is neither
 * lost nor won. A scan may pass over any cut that fits no case.
 */
interface Survey {
    long oddRows();

    /** Means nothing if the odd rows are broken, since a scan may stop there. */
    long oddColumns();

    /** Returns the next horizontal cut, or the number of rows at the end. {@code after} is the last cut, or 0. */
    int nextRowCut(int after);

    /** Returns the odd columns above the horizontal cut in hand. */
    long oddAbove(int cut);

    /** Returns the next vertical cut, or the number of columns at the end. */
    int nextColumnCut(int after);

    /** Returns the odd rows to the left of the vertical cut in hand. */
    long oddLeftOf(int cut);
}
