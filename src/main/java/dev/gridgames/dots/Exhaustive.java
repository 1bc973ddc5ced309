package dev.gridgames.dots;

import dev.gridgames.Limits;
import dev.gridgames.RefusedException;
import dev.gridgames.Solver;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Edges;
import java.util.Arrays;

/**
 * Minimax over single edges. It knows only the rules, so it takes any position, and is the check on the other solvers.
 *
 * <p>The margin depends only on which edges are left. So each subset of the undrawn edges is solved once, after its own
 * subsets, by trying each of its edges. That takes O(2^edges x edges) time, and one byte a subset.
 */
final class Exhaustive implements Solver<Board, Integer> {
    private static final int MAX_EDGES = 26;
    private static final int SUBSETS_PER_TICK = 4096;

    /** Stands for the box beyond the border: an edge that is never drawn keeps it from being completed. */
    private static final int NEVER_DRAWN = 1 << MAX_EDGES;

    @Override
    public Integer solve(Board board, Limits limits) {
        admit(board);
        Edges bits = board.edges();
        int[] edges = bits.undrawn();
        // For each edge, the undrawn edges of the box on either side of it.
        int[] before = new int[edges.length];
        int[] after = new int[edges.length];
        for (int index = 0; index < edges.length; index++) {
            before[index] = edgesOf(bits.boxBefore(edges[index]), bits, edges);
            after[index] = edgesOf(bits.boxAfter(edges[index]), bits, edges);
        }
        Clock clock = new Clock(limits, board);
        byte[] margins = new byte[1 << edges.length];
        for (int from = 1; from < margins.length; from += SUBSETS_PER_TICK) {
            clock.tick(SUBSETS_PER_TICK);
            fill(margins, from, Math.min(margins.length, from + SUBSETS_PER_TICK), before, after);
        }
        return (int) margins[margins.length - 1];
    }

    /** A subset is a mask of the edges that are left. */
    private static void fill(byte[] margins, int from, int to, int[] before, int[] after) {
        for (int left = from; left < to; left++) {
            int best = Integer.MIN_VALUE;
            for (int choices = left; choices != 0; choices &= choices - 1) {
                int edge = Integer.numberOfTrailingZeros(choices);
                int rest = left ^ 1 << edge;
                int completed =
                        isZero(before[edge] & (rest | NEVER_DRAWN)) + isZero(after[edge] & (rest | NEVER_DRAWN));
                // The turn passes, and the sign with it, unless a box was completed.
                best = Math.max(best, completed + (1 - 2 * isZero(completed)) * margins[rest]);
            }
            margins[left] = (byte) best;
        }
    }

    private static int isZero(int notNegative) {
        return (notNegative - 1) >>> 31;
    }

    /** Returns the subset that holds a box's undrawn edges. */
    private static int edgesOf(int box, Edges board, int[] edges) {
        if (box == Edges.OUTSIDE) {
            return NEVER_DRAWN;
        }
        int mask = 0;
        for (int sides = board.undrawnSides(box); sides != 0; sides &= sides - 1) {
            mask |= 1 << Arrays.binarySearch(edges, board.side(box, Integer.numberOfTrailingZeros(sides)));
        }
        return mask;
    }

    @Override
    public Integer solve(Board board) {
        return solve(board, Limits.DEFAULT);
    }

    @Override
    public void admit(Board board) {
        RefusedException.requireAtMost(MAX_EDGES, board.undrawnEdges(), "undrawn edges");
    }

    @Override
    public About about() {
        return new About(
                "every order of the undrawn edges, knowing only the rules",
                "O(2^edges x edges)",
                "any board of up to 26 undrawn edges");
    }
}
