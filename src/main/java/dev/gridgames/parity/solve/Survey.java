package dev.gridgames.parity.solve;

import dev.gridgames.parity.grid.Run;
import org.jspecify.annotations.Nullable;

/**
 * What a scan learns about a grid, as {@link Run}s. Cuts are asked for in order, and only while the grid is neither
 * lost nor won. A scan passes over each cut whose half is broken, and may pass over any other that fits no case.
 */
interface Survey {
    /** The part of the grid before a cut: the odd columns above it, or the odd rows to its left. */
    record Half(int cut, long odd) {}

    long oddRows();

    /** Means nothing if the odd rows are broken, since a scan may stop there. */
    long oddColumns();

    /** Returns the next horizontal cut, if there is one. {@code after} is the last one returned, or 0. */
    @Nullable
    Half nextRowCut(int after);

    /** Does the same for the vertical cuts. */
    @Nullable
    Half nextColumnCut(int after);
}
