package dev.gridgames.dots.search;

import dev.gridgames.Limits;
import dev.gridgames.RefusedException;
import dev.gridgames.Solver.About;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.EdgeSolver;
import dev.gridgames.dots.board.Edges;
import java.util.Arrays;

/**
 * Minimax over single edges, knowing only the rules, so it takes any position. The margin depends only on which edges
 * are left, so each subset of them is solved once, smallest first, in a table of one byte a subset.
 */
public final class EdgeMinimax implements EdgeSolver {
    private static final int MAX_EDGES = 26;
    private static final int SUBSETS_PER_TICK = 4096;

    /** Stands for the box beyond the border: an edge that is never drawn keeps it from being completed. */
    private static final int NEVER_DRAWN = 1 << MAX_EDGES;

    @Override
    public Integer solve(Edges board, Limits limits) {
        admit(board);
        int[] edges = board.undrawn();
        // For each edge, the undrawn edges of the box on either side of it.
        int[] before = new int[edges.length];
        int[] after = new int[edges.length];
        for (int index = 0; index < edges.length; index++) {
            before[index] = edgesOf(board.boxBefore(edges[index]), board, edges);
            after[index] = edgesOf(board.boxAfter(edges[index]), board, edges);
        }
        Clock clock = new Clock(limits, board);
        byte[] margins = new byte[1 << edges.length];
        for (int from = 1; from < margins.length; from += SUBSETS_PER_TICK) {
            clock.tick(SUBSETS_PER_TICK);
            fill(margins, from, Math.min(margins.length, from + SUBSETS_PER_TICK), before, after);
        }
        return (int) margins[margins.length - 1];
    }

    @Override
    public void admit(Edges board) {
        RefusedException.requireAtMost(MAX_EDGES, board.undrawnCount(), "undrawn edges");
    }

    @Override
    public About about() {
        return new About(
                "tries every order of the undrawn edges, knowing only the rules",
                "O(2^edges x edges)",
                "any board of up to 26 undrawn edges");
    }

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
}
