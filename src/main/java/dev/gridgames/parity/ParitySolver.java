package dev.gridgames.parity;

import dev.gridgames.NamedSolver;
import dev.gridgames.Solver;
import java.util.Optional;

/** Every parity solver. A constant here reaches the command line, the contract tests, the benchmarks and the gate. */
@SuppressWarnings("ImmutableEnumChecker") // A solver keeps no state.
public enum ParitySolver implements NamedSolver<Grid, Optional<Play>> {
    EXHAUSTIVE(new Exhaustive()),
    SUBGRID_SEARCH(new SubgridSearch()),
    CASEWORK(new Casework()),
    PREFIX_XOR(new PrefixXor());

    private final Solver<Grid, Optional<Play>> implementation;

    ParitySolver(Solver<Grid, Optional<Play>> implementation) {
        this.implementation = implementation;
    }

    @Override
    public Solver<Grid, Optional<Play>> implementation() {
        return implementation;
    }
}
