package dev.gridgames.parity.solve;

import dev.gridgames.Solver;
import dev.gridgames.parity.grid.Cells;
import dev.gridgames.parity.grid.Verdict;

/** Surveys the cuts 64 cells at a time with no transpose, and hands them to the cases of {@link Repair}. */
public final class PrefixXor implements Solver<Cells, Verdict> {
    @Override
    public Verdict solve(Cells grid) {
        return Repair.judge(grid, survey(grid));
    }

    static Survey survey(Cells grid) {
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
