package dev.gridgames.dots;

import dev.gridgames.NamedSolver;
import dev.gridgames.Solver;

/** Every dots solver. A constant here reaches the command line, the contract tests, the benchmarks and the gate. */
@SuppressWarnings("ImmutableEnumChecker") // A solver keeps no state.
public enum DotsSolver implements NamedSolver<Board, Integer> {
    EXHAUSTIVE(new Exhaustive()),
    HASHMAP_MEMO(new HashMapMemo()),
    PACKED_MEMO(new PackedMemo()),
    TABLE_DP(new TableDp()),
    CLOSED_FORM(new ClosedForm()),
    ALPHA_BETA(new AlphaBeta());

    private final Solver<Board, Integer> implementation;

    DotsSolver(Solver<Board, Integer> implementation) {
        this.implementation = implementation;
    }

    @Override
    public Solver<Board, Integer> implementation() {
        return implementation;
    }
}
