package dev.gridgames.parity.solve;

import dev.gridgames.Solver;
import dev.gridgames.parity.grid.Cells;
import dev.gridgames.parity.grid.Verdict;

/** Surveys the cuts a cell at a time with a {@link CellScan}, and hands them to the cases of {@link Repair}. */
public final class Casework implements Solver<Cells, Verdict> {
    @Override
    public Verdict solve(Cells grid) {
        return Repair.judge(grid, new CellScan(grid));
    }

    @Override
    public About about() {
        return new About(
                "scans the grid a cell at a time, and lets eight cases dictate the flip", "O(NM)", "every grid");
    }
}
