package dev.gridgames.dots;

import dev.gridgames.Limits;
import dev.gridgames.NamedSolver;
import dev.gridgames.Solver;
import dev.gridgames.dots.endgame.ClosedForm;
import dev.gridgames.dots.endgame.HashMapMemo;
import dev.gridgames.dots.endgame.PackedMemo;
import dev.gridgames.dots.search.AlphaBeta;
import java.util.ArrayList;
import java.util.List;

/** Every dots solver. A constant here reaches the command line, the contract tests, the benchmarks and the gate. */
@SuppressWarnings("ImmutableEnumChecker") // A solver keeps no state.
public enum DotsSolver implements NamedSolver<Board, Integer> {
    EXHAUSTIVE(new EdgeMinimax()),
    HASHMAP_MEMO(new MemoSearch(new HashMapMemo())),
    PACKED_MEMO(new MemoSearch(new PackedMemo())),
    TABLE_DP(new TableDp()),
    CLOSED_FORM(new ClosedForm()),
    ALPHA_BETA(new AlphaBeta(Limits.DEFAULT));

    private final Solver<Board, Integer> implementation;

    DotsSolver(Solver<Board, Integer> implementation) {
        this.implementation = implementation;
    }

    @Override
    public Solver<Board, Integer> implementation() {
        return implementation;
    }

    /** Returns every solver, with the one that searches held to these limits. */
    static List<NamedSolver<Board, Integer>> within(Limits limits) {
        List<NamedSolver<Board, Integer>> solvers = new ArrayList<>(List.of(values()));
        if (!limits.equals(Limits.DEFAULT)) {
            solvers.set(solvers.indexOf(ALPHA_BETA), new Limited(ALPHA_BETA.name(), new AlphaBeta(limits)));
        }
        return List.copyOf(solvers);
    }

    private record Limited(String name, Solver<Board, Integer> implementation) implements NamedSolver<Board, Integer> {}
}
