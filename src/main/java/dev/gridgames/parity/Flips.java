package dev.gridgames.parity;

import dev.gridgames.RefusedException;
import dev.gridgames.bits.Run;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lists the flips that the rules allow: of nothing, by an even pivot, and of each subgrid that holds an odd cell. */
final class Flips {
    interface Judge {
        /** Returns a cut that wins after flipping a subgrid, if there is one. A bottom of 0 flips nothing. */
        @Nullable
        Cut winningCut(int top, int left, int bottom, int right);
    }

    private Flips() {}

    static void requireSidesAtMost(int limit, Grid grid) {
        RefusedException.requireAtMost(limit, grid.rows(), "rows");
        RefusedException.requireAtMost(limit, grid.columns(), "columns");
    }

    /** Returns the first flip for which the judge has a cut, as a play. A row must fit one word. */
    static Optional<Play> firstWinning(Grid grid, Judge judge) {
        long everyColumn = Run.of(1, grid.columns());
        int row = grid.firstRowWith(false, Run.of(1, grid.rows()), everyColumn);
        Cut cut = judge.winningCut(1, 1, 0, 0);
        if (row != 0 && cut != null) {
            int column = grid.firstColumnWith(false, row, everyColumn);
            return Optional.of(new Play(new Subgrid(row, column, row, column), new Cell(row, column), cut));
        }
        for (int top = 1; top <= grid.rows(); top++) {
            long holdsOdd = 0;
            for (int bottom = top; bottom <= grid.rows(); bottom++) {
                holdsOdd |= grid.row(bottom);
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
                    return withOddPivot(grid, new Subgrid(top, left, bottom, right), cut);
                }
            }
        }
        return null;
    }

    private static Play withOddPivot(Grid grid, Subgrid flip, Cut cut) {
        long columns = Run.of(flip.left(), flip.right());
        int row = grid.firstRowWith(true, Run.of(flip.top(), flip.bottom()), columns);
        return new Play(flip, new Cell(row, grid.firstColumnWith(true, row, columns)), cut);
    }
}
