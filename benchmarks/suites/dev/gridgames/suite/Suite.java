package dev.gridgames.suite;

import dev.gridgames.Cases;
import dev.gridgames.Game;
import dev.gridgames.NamedSolver;
import dev.gridgames.Picture;
import dev.gridgames.Position;
import dev.gridgames.Solver;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.infra.Blackhole;

/**
 * All that the benchmarks know of one game beyond its {@link Game}.
 * A fork uses only the library's public API, yardsticks apart, so that it links against other revisions too.
 */
public abstract class Suite<P extends Position, A> {
    private static final Pattern FAMILY_AND_SIZE = Pattern.compile("([a-z-]+)-(\\d{1,9})x(\\d{1,9})");
    private static final long SEED = 20_260_101;
    private static final int SMALL_CELLS = 1024;
    private static final int SMALL_POOL = 1024;
    private static final int LARGE_POOL = 4;
    private static final int LARGE_POOL_CELLS = 1 << 20;

    public final Game<P, A> game;

    /** The name of a piece of work that is no solver, and is timed beside the solvers to give their times a scale. */
    public final String yardstick;

    public final String aboutYardstick;
    private final Class<P> positions;

    /** A family at one size, as in {@code most-states-20x20}. */
    public record Shape(String family, int rows, int columns) {
        /** Returns the shape that a name starts with. */
        public static Optional<Shape> in(String name) {
            Matcher parts = FAMILY_AND_SIZE.matcher(name);
            return parts.lookingAt()
                    ? Optional.of(new Shape(
                            parts.group(1), Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3))))
                    : Optional.empty();
        }

        public long cells() {
            return (long) rows * columns;
        }

        /** Returns a number of positions that has too many branches for a processor to learn. */
        public int poolSize() {
            return cells() <= SMALL_CELLS
                    ? SMALL_POOL
                    : (int) Math.max(1, Math.min(LARGE_POOL, LARGE_POOL_CELLS / cells()));
        }

        @Override
        public String toString() {
            return family + "-" + rows + "x" + columns;
        }
    }

    Suite(Game<P, A> game, Class<P> positions, String yardstick, String aboutYardstick) {
        this.game = game;
        this.positions = positions;
        this.yardstick = yardstick;
        this.aboutYardstick = aboutYardstick;
    }

    abstract void runYardstick(P position, Blackhole sink);

    /** Returns the number of states that a search of this position visits, or 0 if that is not known beforehand. */
    public long states(P position) {
        return 0;
    }

    /** Returns whether a solver would only hand this position to the default solver, and so has no opinion of its own. */
    boolean defersToDefault(NamedSolver<P, A> solver, P position) {
        return false;
    }

    /** Returns a drawing of a position, if the game has a plain one. */
    public Optional<Picture> picture(String text) {
        return Optional.empty();
    }

    /** Writes a position with numbers of up to {@code largest}, where the game's text has such numbers. */
    public void write(P position, long largest, RandomGenerator random, OutputStream text) throws IOException {
        game.write(position, text);
    }

    /** Returns {@code count} positions. For 0, the distinct ones among a pool of the usual size. */
    public final List<P> generate(Shape shape, int count) {
        Stream<P> endless = game.family(shape.family).positions(shape.rows, shape.columns, SEED);
        if (count > 0) {
            return endless.limit(count).toList();
        }
        return endless.limit(shape.poolSize()).distinct().toList();
    }

    /** Returns whether the family has positions of this size. */
    public final boolean has(Shape shape) {
        try {
            return !generate(shape, 1).isEmpty();
        } catch (IllegalArgumentException tooSmall) {
            return false;
        }
    }

    public final List<P> read(Path file) throws IOException {
        try (Cases<P> cases = game.read(new FileInputStream(file.toFile()), file.toString())) {
            List<P> read = new ArrayList<>();
            cases.forEachRemaining(read::add);
            return read;
        }
    }

    /** Returns one of the game's own solvers by its name, or a user's by the name of its class. */
    @SuppressWarnings("unchecked") // The harness has asked accepts().
    final Solver<P, A> solver(String name) throws ReflectiveOperationException {
        for (NamedSolver<P, A> own : game.solvers()) {
            if (own.id().equals(name)) {
                return own;
            }
        }
        return (Solver<P, A>)
                Class.forName(name).asSubclass(Solver.class).getConstructor().newInstance();
    }

    /** Returns whether a class solves this game's positions. */
    final boolean accepts(Class<?> solver) {
        return Solver.class.isAssignableFrom(solver)
                && Stream.of(solver.getMethods())
                        .anyMatch(method -> method.getName().equals("solve")
                                && List.of(method.getParameterTypes()).equals(List.of(positions)));
    }
}
