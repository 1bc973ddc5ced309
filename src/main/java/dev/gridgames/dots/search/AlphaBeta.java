package dev.gridgames.dots.search;

import dev.gridgames.Limits;
import dev.gridgames.Solver.About;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.EdgeSolver;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.board.Valuation;
import dev.gridgames.dots.endgame.ClosedForm;
import dev.gridgames.dots.endgame.PathValuation;

/** Any position: the closed form where no box is a junction, and otherwise an exact search on the graph. */
public final class AlphaBeta implements EdgeSolver {
    @Override
    public Integer solve(Edges board, Limits limits) {
        Integer margin = ClosedForm.tryMargin(board);
        return margin != null ? margin : Integer.valueOf(analyse(board, limits).margin());
    }

    @Override
    public void admit(Edges board) {
        if (board.hasJunction()) {
            analyse(board, Limits.DEFAULT);
        }
    }

    @Override
    public About about() {
        return new About(
                "searches the graph of chains and junctions on every core, and keeps a table of bounds",
                "O(NM) with no junction, else exponential in the links",
                "any board with no junction, and others of up to 64 links and 500 edges if time allows");
    }

    /** Refuses a board that is out of reach, and searches nothing yet. */
    public static Valuation analyse(Edges board, Limits limits) {
        Clock clock = new Clock(limits, board);
        return board.hasJunction() ? new SearchValuation(board, limits, clock) : new PathValuation(board, clock);
    }
}
