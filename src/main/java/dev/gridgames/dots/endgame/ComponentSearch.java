package dev.gridgames.dots.endgame;

import dev.gridgames.Limits;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.EdgeSolver;
import dev.gridgames.dots.board.Edges;

/** A search over what remains of a {@link Decomposition}. Opening the shortest chain or loop is always best. */
abstract class ComponentSearch implements EdgeSolver {
    static final String COST = "O(NM + chains x loops)";

    /** Refuses components that are beyond this search. */
    abstract void admit(Decomposition components);

    abstract int search(Decomposition components, Clock clock);

    @Override
    public final Integer solve(Edges board, Limits limits) {
        Decomposition components = Decomposition.of(board);
        admit(components);
        return search(components, new Clock(limits, board));
    }

    @Override
    public final void admit(Edges board) {
        admit(Decomposition.of(board));
    }
}
