package dev.gridgames.dots;

import dev.gridgames.Solver;

/** A search over what remains of the {@link Components}. Opening the shortest chain or loop is always best. */
abstract class ComponentSearch implements Solver<Board, Integer> {
    static final String COST = "O(NM + chains x loops)";

    /** Refuses components that are beyond this search. */
    abstract void admit(Components components);

    abstract int search(Components components);

    @Override
    public final Integer solve(Board board) {
        Components components = Components.of(board);
        admit(components);
        return search(components);
    }

    @Override
    public final void admit(Board board) {
        admit(Components.of(board));
    }
}
