package dev.gridgames.suite;

import dev.gridgames.Cases;
import dev.gridgames.Game;
import dev.gridgames.NamedSolver;
import dev.gridgames.Position;
import dev.gridgames.Solver;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the benchmarks know of one game beyond its {@link Game}. They use only the public API, so that they link against any revision. */
abstract class Suite<P extends Position, A> {
    private static final long SEED = 20_260_101;

    final Game<P, A> game;
    final Class<P> positions;
    private final Class<?> benchmarks;

    Suite(Game<P, A> game, Class<P> positions, Class<?> benchmarks) {
        this.game = game;
        this.positions = positions;
        this.benchmarks = benchmarks;
    }

    static List<Suite<?, ?>> all() {
        return List.of(new DotsSuite(), new ParitySuite());
    }

    static Suite<?, ?> of(String game) {
        Stream<Suite<?, ?>> named =
                all().stream().filter(suite -> suite.game.id().equals(game));
        return named.findFirst().orElseThrow(() -> new IllegalArgumentException("there is no game '" + game + "'"));
    }

    final Roster.Entry entry(String name, String method, String about) {
        return new Roster.Entry(game.id(), name, false, benchmarks.getName() + "." + method, "", "", about, "", "");
    }

    /** A user's solver may say nothing about itself. */
    final Roster.Entry solver(String name, String constant, String outside, Solver.@Nullable About about) {
        String method = benchmarks.getName() + ".solve";
        return about == null
                ? new Roster.Entry(game.id(), name, true, method, constant, outside, "", "", "")
                : new Roster.Entry(
                        game.id(),
                        name,
                        true,
                        method,
                        constant,
                        outside,
                        about.method() + ", in " + about.cost() + ". It takes " + about.limits() + ".",
                        about.method(),
                        about.cost());
    }

    /** Returns the piece of work that is no solver, and gives their times a scale. */
    abstract Roster.Entry scale();

    /** Returns the same thing for solvers that share the code which decides their answer, and so are one opinion. */
    abstract Object opinionOf(NamedSolver<P, A> solver);

    /** Returns the verdict that every position of a family has by the way that it is made. */
    Optional<String> verdictOf(String family) {
        return Optional.empty();
    }

    /** Returns whether a solver would only hand this position to another. */
    boolean handsOn(NamedSolver<P, A> solver, P position) {
        return false;
    }

    /** Returns the number of states that a search of this position visits, or 0 if that is not known beforehand. */
    long states(P position) {
        return 0;
    }

    /** Writes a position with numbers of up to {@code largest}, where the game's text has such numbers. */
    void write(P position, long largest, RandomGenerator random, OutputStream text) throws IOException {
        game.write(position, text);
    }

    /** Returns {@code count} positions. For 0, the distinct ones among a pool of the usual size. */
    final List<P> generate(Shape shape, int count) {
        Stream<P> endless = game.family(shape.family()).positions(shape.rows(), shape.columns(), SEED);
        return (count > 0
                        ? endless.limit(count)
                        : endless.limit(shape.poolSize()).distinct())
                .toList();
    }

    /** Returns the first cases of a file. */
    final List<P> read(Path file, long most) throws IOException {
        try (Cases<P> cases = game.read(file)) {
            List<P> read = new ArrayList<>();
            while (read.size() < most && cases.hasNext()) {
                read.add(cases.next());
            }
            return read;
        }
    }
}
