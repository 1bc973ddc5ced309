package dev.gridgames.parity;

import dev.gridgames.NamedSolver;
import dev.gridgames.Solver;
import dev.gridgames.parity.grid.Cells;
import dev.gridgames.parity.grid.Verdict;
import dev.gridgames.parity.solve.Casework;
import dev.gridgames.parity.solve.EveryPlay;
import dev.gridgames.parity.solve.PrefixXor;
import dev.gridgames.parity.solve.SubgridSearch;
import java.util.Optional;

/** Every parity solver. A constant here reaches the command line, the contract tests, the benchmarks and the gate. */
@SuppressWarnings("ImmutableEnumChecker") // A solver keeps no state.
public enum ParitySolver implements NamedSolver<Grid, Optional<Play>> {
    EXHAUSTIVE(new OnCells(new EveryPlay())),
    SUBGRID_SEARCH(new OnCells(new SubgridSearch())),
    CASEWORK(new OnCells(new Casework())),
    PREFIX_XOR(new OnCells(new PrefixXor()));

    private final Solver<Grid, Optional<Play>> implementation;

    ParitySolver(Solver<Grid, Optional<Play>> implementation) {
        this.implementation = implementation;
    }

    @Override
    public Solver<Grid, Optional<Play>> implementation() {
        return implementation;
    }

    /** Gives a built-in solver the grid's bits, and its caller the public types. */
    private record OnCells(Solver<Cells, Verdict> solver) implements Solver<Grid, Optional<Play>> {
        @Override
        public Optional<Play> solve(Grid grid) {
            return Play.of(solver.solve(grid.cells()));
        }

        @Override
        public void admit(Grid grid) {
            solver.admit(grid.cells());
        }

        @Override
        public About about() {
            return solver.about();
        }
    }
}
