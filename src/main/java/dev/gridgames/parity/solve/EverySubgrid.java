package dev.gridgames.parity.solve;

import dev.gridgames.RefusedException;
import dev.gridgames.Solver;
import dev.gridgames.parity.grid.Cells;
import dev.gridgames.parity.grid.CutLine;
import dev.gridgames.parity.grid.Move;
import dev.gridgames.parity.grid.Run;
import dev.gridgames.parity.grid.Verdict;
import org.jspecify.annotations.Nullable;

/** A solver that tries every move: flipping nothing, by an even pivot, and each subgrid that holds an odd cell. */
abstract class EverySubgrid implements Solver<Cells, Verdict> {
    /** Finds winning cuts in one grid. */
    interface Judge {
        /** Returns a cut that wins after flipping a subgrid, if there is one. A bottom of 0 flips nothing. */
        @Nullable
        CutLine winningCut(int top, int left, int bottom, int right);
    }

    private final int maxSide;

    /** A row must fit one word, so {@code maxSide} is 64 at most. */
    EverySubgrid(int maxSide) {
        this.maxSide = maxSide;
    }

    abstract Judge judge(Cells grid);

    final String limits() {
        return "grids of up to " + maxSide + " a side";
    }

    @Override
    public final void admit(Cells grid) {
        RefusedException.requireAtMost(maxSide, grid.rows, "rows");
        RefusedException.requireAtMost(maxSide, grid.columns, "columns");
    }

    @Override
    public final Verdict solve(Cells grid) {
        admit(grid);
        Judge judge = judge(grid);
        long everyColumn = Run.of(1, grid.columns);
        int row = grid.firstRowWith(false, Run.of(1, grid.rows), everyColumn);
        CutLine cut = judge.winningCut(1, 1, 0, 0);
        if (row != 0 && cut != null) {
            int column = grid.firstColumnWith(false, row, everyColumn);
            return new Move(row, column, row, column, row, column, cut.horizontal(), cut.after());
        }
        for (int top = 1; top <= grid.rows; top++) {
            long holdsOdd = 0;
            for (int bottom = top; bottom <= grid.rows; bottom++) {
                holdsOdd |= grid.words[bottom];
                Move move = tryRows(grid, judge, top, bottom, holdsOdd);
                if (move != null) {
                    return move;
                }
            }
        }
        return Verdict.Loss.PLAIN;
    }

    private static @Nullable Move tryRows(Cells grid, Judge judge, int top, int bottom, long holdsOdd) {
        for (int left = 1; left <= grid.columns; left++) {
            int firstWithPivot = left + Long.numberOfTrailingZeros(holdsOdd >>> (left - 1));
            for (int right = firstWithPivot; right <= grid.columns; right++) {
                CutLine cut = judge.winningCut(top, left, bottom, right);
                if (cut != null) {
                    int row = grid.firstRowWith(true, Run.of(top, bottom), Run.of(left, right));
                    int column = grid.firstColumnWith(true, row, Run.of(left, right));
                    return new Move(top, left, bottom, right, row, column, cut.horizontal(), cut.after());
                }
            }
        }
        return null;
    }
}
