package dev.gridgames.parity;

import dev.gridgames.RefusedException;
import dev.gridgames.Solver;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A solver that tries every move: flipping nothing, by an even pivot, and each subgrid that holds an odd cell. */
abstract class EverySubgrid implements Solver<Grid, Optional<Play>> {
    /** Finds winning cuts in one grid. */
    interface Judge {
        /** Returns a cut that wins after flipping a subgrid, if there is one. A bottom of 0 flips nothing. */
        @Nullable
        Cut winningCut(int top, int left, int bottom, int right);
    }

    private final int maxSide;

    /** A row must fit one word, so {@code maxSide} is 64 at most. */
    EverySubgrid(int maxSide) {
        this.maxSide = maxSide;
    }

    abstract Judge judge(Grid grid);

    final String limits() {
        return "grids of up to " + maxSide + " a side";
    }

    @Override
    public final void admit(Grid grid) {
        RefusedException.requireAtMost(maxSide, grid.rows(), "rows");
        RefusedException.requireAtMost(maxSide, grid.columns(), "columns");
    }

    @Override
    public final Optional<Play> solve(Grid grid) {
        admit(grid);
        Judge judge = judge(grid);
        Cell even = grid.first(false, grid.whole());
        Cut cut = judge.winningCut(1, 1, 0, 0);
        if (even != null && cut != null) {
            return Optional.of(new Play(Subgrid.of(even), even, cut));
        }
        for (int top = 1; top <= grid.rows(); top++) {
            long holdsOdd = 0;
            for (int bottom = top; bottom <= grid.rows(); bottom++) {
                holdsOdd |= grid.words[bottom];
                Play play = tryRows(grid, judge, top, bottom, holdsOdd);
                if (play != null) {
                    return Optional.of(play);
                }
            }
        }
        return Optional.empty();
    }

    private static @Nullable Play tryRows(Grid grid, Judge judge, int top, int bottom, long holdsOdd) {
        for (int left = 1; left <= grid.columns(); left++) {
            int firstWithPivot = left + Long.numberOfTrailingZeros(holdsOdd >>> (left - 1));
            for (int right = firstWithPivot; right <= grid.columns(); right++) {
                Cut cut = judge.winningCut(top, left, bottom, right);
                if (cut != null) {
                    Subgrid subgrid = new Subgrid(top, left, bottom, right);
                    return new Play(subgrid, Objects.requireNonNull(grid.first(true, subgrid)), cut);
                }
            }
        }
        return null;
    }
}
