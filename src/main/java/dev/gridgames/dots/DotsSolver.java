package dev.gridgames.dots;

import dev.gridgames.Limits;
import dev.gridgames.NamedSolver;
import dev.gridgames.Solver;
import dev.gridgames.dots.board.EdgeSolver;
import dev.gridgames.dots.endgame.ClosedForm;
import dev.gridgames.dots.endgame.HashMapMemo;
import dev.gridgames.dots.endgame.PackedMemo;
import dev.gridgames.dots.endgame.TableDp;
import dev.gridgames.dots.search.AlphaBeta;
import dev.gridgames.dots.search.EdgeMinimax;

/** Every dots solver. A constant here reaches the command line, the contract tests, the benchmarks and the gate. */
@SuppressWarnings("ImmutableEnumChecker") // A solver keeps no state.
public enum DotsSolver implements NamedSolver<Board, Integer> {
    EXHAUSTIVE(new EdgeMinimax()),
    HASHMAP_MEMO(new HashMapMemo()),
    PACKED_MEMO(new PackedMemo()),
    TABLE_DP(new TableDp()),
    CLOSED_FORM(new ClosedForm()),
    ALPHA_BETA(new AlphaBeta());

    private final Solver<Board, Integer> implementation;

    DotsSolver(Solver<Board, Integer> implementation) {
        this.implementation = implementation;
    }

    DotsSolver(EdgeSolver solver) {
        this(new OnBoards(solver, Limits.DEFAULT));
    }

    @Override
    public Solver<Board, Integer> implementation() {
        return implementation;
    }

    /** Returns this solver held to other limits. */
    NamedSolver<Board, Integer> within(Limits limits) {
        return implementation instanceof OnBoards usual && !limits.equals(usual.limits)
                ? new Limited(name(), new OnBoards(usual.solver, limits))
                : this;
    }

    /** A class, since a record's {@code equals} would start the JVM's machinery for lambdas. */
    private static final class Limited implements NamedSolver<Board, Integer> {
        private final String name;
        private final OnBoards implementation;

        Limited(String name, OnBoards implementation) {
            this.name = name;
            this.implementation = implementation;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public Solver<Board, Integer> implementation() {
            return implementation;
        }
    }

    private record OnBoards(EdgeSolver solver, Limits limits) implements Solver<Board, Integer> {
        @Override
        public Integer solve(Board board) {
            return solver.solve(board.edges(), limits);
        }

        @Override
        public void admit(Board board) {
            solver.admit(board.edges());
        }

        @Override
        public About about() {
            return solver.about();
        }
    }
}
