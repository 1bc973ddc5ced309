package dev.gridgames.parity;

import dev.gridgames.Solver;
import java.util.Optional;

/** Surveys the cuts 64 cells at a time with no transpose, and hands them to the cases of {@link Repair}. */
final class PrefixXor implements Solver<Grid, Optional<Play>> {
    @Override
    public Optional<Play> solve(Grid grid) {
        return new Repair(survey(grid)).findPlay();
    }

    static Survey survey(Grid grid) {
        return grid.stride == 1 ? new NarrowScan(grid) : new WideScan(grid);
    }

    @Override
    public About about() {
        return new About(
                "scans the running parity of the rows, 64 cells at a time, and lets eight cases dictate the flip",
                "O(NM / 64)",
                "every grid");
    }
}
