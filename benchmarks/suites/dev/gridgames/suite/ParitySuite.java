package dev.gridgames.suite;

import dev.gridgames.NamedSolver;
import dev.gridgames.parity.Grid;
import dev.gridgames.parity.Parity;
import dev.gridgames.parity.Play;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

final class ParitySuite extends Suite<Grid, Optional<Play>> {
    ParitySuite() {
        super(Parity.GAME, Grid.class, ParityBenchmark.class);
    }

    @Override
    Roster.Entry scale() {
        String about = "no solver. It makes one bare pass over as many words as hold the grid.";
        return entry("floor", "floor", about);
    }

    @Override
    Object opinionOf(NamedSolver<Grid, Optional<Play>> solver) {
        return Set.of("casework", "prefix-xor").contains(solver.id()) ? "the eight cases" : solver;
    }

    @Override
    Optional<String> verdictOf(String family) {
        return switch (family) {
            case "last-row-cut", "last-column-cut", "sparse" -> Optional.of("YES");
            case "no-cut", "no-pivot" -> Optional.of("NO");
            default -> Optional.empty();
        };
    }

    @Override
    void write(Grid grid, long largest, RandomGenerator random, OutputStream text) throws IOException {
        Parity.GAME.write(grid, largest, random, text);
    }
}
