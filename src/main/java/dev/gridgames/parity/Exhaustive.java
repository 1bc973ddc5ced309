package dev.gridgames.parity;

import dev.gridgames.Solver;
import dev.gridgames.bits.Bits;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plays the game out: every flip, every cut, and replies until one leaves an odd piece. That takes O(N^3 M^3) on a grid
 * that is about square. It is right because it knows only the rules, which makes it the judge of the other solvers.
 */
final class Exhaustive implements Solver<Grid, Optional<Play>> {
    private static final int MAX_SIDE = 16;

    @Override
    public Optional<Play> solve(Grid grid) {
        admit(grid);
        // For each row, the columns that are odd from the top down to it, after the flip in hand.
        long[] oddColumns = new long[grid.rows() + 1];
        Pieces.Scales<Boolean> scales = (above, before, bottom, right) ->
                Bits.parity((oddColumns[above] ^ oddColumns[bottom]) & columns(before, right)) == 1
                        ? Boolean.TRUE
                        : null;
        return Flips.firstWinning(grid, (top, left, bottom, right) -> {
            for (int row = 1; row <= grid.rows(); row++) {
                long flipped = row >= top && row <= bottom ? columns(left - 1, right) : 0;
                oddColumns[row] = oddColumns[row - 1] ^ grid.row(row) ^ flipped;
            }
            return winningCut(grid, scales);
        });
    }

    @Override
    public void admit(Grid grid) {
        Flips.requireSidesAtMost(MAX_SIDE, grid);
    }

    @Override
    public About about() {
        return new About("tries every flip, cut and reply", "O(N^3 M^3)", "grids of up to " + MAX_SIDE + " a side");
    }

    private static @Nullable Cut winningCut(Grid grid, Pieces.Scales<Boolean> scales) {
        for (int cut = 1; cut <= Pieces.cuts(grid); cut++) {
            if (beatsEveryReply(grid, cut, scales)) {
                return Pieces.cut(grid, cut);
            }
        }
        return null;
    }

    private static boolean beatsEveryReply(Grid grid, int cut, Pieces.Scales<Boolean> scales) {
        for (int reply = 1; reply <= Pieces.cuts(grid); reply++) {
            if (reply != cut && Pieces.firstOdd(grid, cut, reply, scales) != null) {
                return false;
            }
        }
        return true;
    }

    /** Returns the columns past {@code before}, up to and including {@code last}. */
    private static long columns(int before, int last) {
        return (1L << last) - (1L << before);
    }
}
