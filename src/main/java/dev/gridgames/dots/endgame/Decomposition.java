package dev.gridgames.dots.endgame;

import dev.gridgames.dots.board.Edges;
import java.util.Arrays;

/** Follows the sweep of the strands, and measures each component as it closes. */
public final class Decomposition {
    /** The column that stands for everything beyond the border. */
    static final int OUTSIDE = 0;

    final Lengths.Builder chains;
    final Lengths.Builder loops;

    /** At both ends of a strand: its edges, less the row of each end. So running down a column takes no work. */
    private final int[] edgesLessRows;

    private Decomposition(int rows, int columns) {
        chains = new Lengths.Builder(rows * columns);
        // Loops of four are counted on any board.
        loops = new Lengths.Builder(Math.max(4, rows * columns));
        edgesLessRows = new int[columns + 2];
        // A strand that comes in at the top has crossed one edge.
        Arrays.fill(edgesLessRows, 1);
    }

    /** Takes an endgame apart, and refuses any other board. */
    public static Decomposition of(Edges board) {
        Endgame.require(board);
        Decomposition lengths = new Decomposition(board.rows(), board.columns());
        Strands.measure(board, lengths);
        return lengths;
    }

    public Lengths chains() {
        return chains.build();
    }

    public Lengths loops() {
        return loops.build();
    }

    /** Beyond the right border stands a strand of no edges, in whichever row the sweep is. */
    void enterRow(int row) {
        edgesLessRows[edgesLessRows.length - 1] = -row;
    }

    void join(int left, int leftMate, int right, int rightMate, int edges, int row) {
        if (leftMate == right) {
            loops.add(edgesLessRows[left] + 2 * row + edges, 1);
            return;
        }
        int joined = edges + part(left, leftMate, row) + part(right, rightMate, row);
        if ((leftMate | rightMate) == OUTSIDE) {
            chains.add(joined - 1, 1);
        } else {
            edgesLessRows[leftMate] = joined;
            edgesLessRows[rightMate] = joined;
        }
    }

    /** A strand's end is used up, or an empty column becomes a new end. Masks spare two branches that guess badly. */
    private int part(int column, int mate, int row) {
        int occupied = -(column ^ mate) >> 31;
        int inside = -column >> 31;
        return (edgesLessRows[column] + 2 * row & occupied) - (row & inside);
    }
}
