package dev.gridgames.parity;

import dev.gridgames.Cases;
import dev.gridgames.Family;
import dev.gridgames.Game;
import dev.gridgames.NamedSolver;
import dev.gridgames.Output;
import dev.gridgames.text.CaseReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Even the Odds. The answer is a play that wins against every reply, if there is one. */
public final class Parity implements Game<Grid, Optional<Play>> {
    /** The game. */
    public static final Parity GAME = new Parity();

    private Parity() {}

    @Override
    public String id() {
        return "parity";
    }

    @Override
    public List<NamedSolver<Grid, Optional<Play>>> solvers() {
        return List.of(ParitySolver.values());
    }

    @Override
    public NamedSolver<Grid, Optional<Play>> defaultSolver() {
        return ParitySolver.PREFIX_XOR;
    }

    @Override
    public List<Family<Grid>> families() {
        return List.of(ParityFamily.values());
    }

    @Override
    public Cases<Grid> read(InputStream text, String source) {
        return new CaseReader<>(new GridFormat(), text, source);
    }

    @Override
    public void write(Grid grid, OutputStream text) throws IOException {
        GridWriter.parities(grid, text);
    }

    /**
     * Writes a grid with a random number of coins in each cell, from 0 to {@code largest} and of the cell's parity.
     *
     * @throws IllegalArgumentException if {@code largest} is less than 1
     */
    public void write(Grid grid, long largest, RandomGenerator random, OutputStream text) throws IOException {
        if (largest < 1) {
            throw new IllegalArgumentException("found a largest number of " + largest + ", expected at least 1");
        }
        if (largest == 1) {
            write(grid, text);
        } else {
            GridWriter.coins(grid, largest, random, text);
        }
    }

    @Override
    public void print(Optional<Play> answer, Output output) {
        if (answer.isPresent()) {
            answer.get().print(output);
        } else {
            output.ascii("NO\n");
        }
    }

    /** With no {@code Optional} round it, the play is never allocated. */
    @Override
    public void solveAndPrint(Grid grid, Output output) {
        Casework.Repair repair = PrefixXor.scan(grid);
        if (repair.isWon()) {
            repair.play().print(output);
        } else {
            print(Optional.empty(), output);
        }
    }

    @Override
    public Optional<String> check(Grid grid, String answer) {
        return PlayChecker.check(grid, answer.strip(), defaultSolver());
    }

    @Override
    public ParityExplanation explain(Grid grid) {
        return new ParityExplanation(grid);
    }
}
