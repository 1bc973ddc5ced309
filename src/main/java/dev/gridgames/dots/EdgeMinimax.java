package dev.gridgames.dots;

import dev.gridgames.RefusedException;
import dev.gridgames.Solver;
import java.util.List;

/**
 * Minimax over single edges, knowing only the rules, so it takes any position. The margin depends only on which edges
 * are left, so each subset of them is solved once, smallest first, in a table of one byte a subset.
 */
final class EdgeMinimax implements Solver<Board, Integer> {
    private static final int MAX_EDGES = 26;

    @Override
    public Integer solve(Board board) {
        admit(board);
        Table table = new Table(board);
        return (int) table.margins[table.margins.length - 1];
    }

    @Override
    public void admit(Board board) {
        RefusedException.requireAtMost(MAX_EDGES, board.undrawnEdges(), "undrawn edges");
    }

    @Override
    public About about() {
        return new About(
                "tries every order of the undrawn edges, knowing only the rules",
                "O(2^edges x edges)",
                "any board of up to 26 undrawn edges");
    }

    private static final class Table {
        /** Stands for the box beyond the border: an edge that is never drawn keeps it from being completed. */
        private static final int NEVER_DRAWN = 1 << MAX_EDGES;

        final List<Edge> edges;
        final byte[] margins;

        // For each edge, the undrawn edges of the box on either side of it.
        private final int[] nearBox;
        private final int[] farBox;

        Table(Board board) {
            edges = board.undrawn();
            nearBox = new int[edges.size()];
            farBox = new int[edges.size()];
            for (int index = 0; index < edges.size(); index++) {
                Edge edge = edges.get(index);
                int farRow = edge.row() + edge.side().rowStep;
                int farColumn = edge.column() + edge.side().columnStep;
                nearBox[index] = edgesOfBox(edge.row(), edge.column());
                farBox[index] = board.contains(farRow, farColumn) ? edgesOfBox(farRow, farColumn) : NEVER_DRAWN;
            }
            margins = new byte[1 << edges.size()];
            for (int left = 1; left < margins.length; left++) {
                int best = Integer.MIN_VALUE;
                for (int choices = left; choices != 0; choices &= choices - 1) {
                    best = Math.max(best, afterDrawing(Integer.numberOfTrailingZeros(choices), left));
                }
                margins[left] = (byte) best;
            }
        }

        int afterDrawing(int edge, int left) {
            int rest = left ^ 1 << edge;
            int completed = isZero(nearBox[edge] & rest) + isZero(farBox[edge] & (rest | NEVER_DRAWN));
            // The turn passes, and the sign with it, unless a box was completed.
            return completed + (1 - 2 * isZero(completed)) * margins[rest];
        }

        private static int isZero(int notNegative) {
            return (notNegative - 1) >>> 31;
        }

        private int edgesOfBox(int row, int column) {
            int mask = 0;
            for (int index = 0; index < edges.size(); index++) {
                Edge edge = edges.get(index);
                boolean near = edge.row() == row && edge.column() == column;
                boolean far =
                        edge.row() + edge.side().rowStep == row && edge.column() + edge.side().columnStep == column;
                mask |= near || far ? 1 << index : 0;
            }
            return mask;
        }
    }
}
