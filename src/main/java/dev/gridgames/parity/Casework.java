package dev.gridgames.parity;

import dev.gridgames.Solver;
import java.util.Optional;

/** Surveys the cuts a cell at a time with a {@link CellScan}, and hands them to the cases of {@link Repair}. */
final class Casework implements Solver<Grid, Optional<Play>> {
    @Override
    public Optional<Play> solve(Grid grid) {
        return new Repair(new CellScan(grid)).findPlay();
    }

    @Override
    public About about() {
        return new About(
                "scans the grid a cell at a time, and lets eight cases dictate the flip", "O(NM)", "every grid");
    }
}
