package dev.gridgames.suite;

import dev.gridgames.Game;
import dev.gridgames.NamedSolver;
import dev.gridgames.Position;
import dev.gridgames.Solver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Keeps a wrong answer from being timed. An answer's <em>verdict</em> is its first word. */
public final class Answers {
    /** Stands for the answer to a position that none of our solvers takes. */
    public static final String UNKNOWN = "?";

    private Answers() {}

    /** An expected line of output, and whether two solvers agree on it. */
    public record Expected(String line, boolean confirmed) {}

    /** A solver's failure on one position. It crosses from a fork to the harness, so it holds no user's class. */
    public static final class Wrong extends RuntimeException {
        private static final long serialVersionUID = 1;

        /** The position's place in its workload, from 0. */
        public final int index;

        public Wrong(int index, String problem) {
            super(problem);
            this.index = index;
        }
    }

    /**
     * Asks solvers until two agree, so that one wrong solver cannot condemn the others. The default goes first and
     * prevails in a tie. Then come those listed before it, nearest first, which are the quickest of the plainer ones.
     */
    public static <P extends Position, A> Expected expected(Suite<P, A> suite, P position) {
        Game<P, A> game = suite.game;
        List<NamedSolver<P, A>> solvers = new ArrayList<>(game.solvers());
        Collections.reverse(solvers.subList(0, solvers.indexOf(game.defaultSolver()) + 1));
        solvers.removeIf(solver -> suite.defersToDefault(solver, position));
        return vote(game, solvers, position);
    }

    static <P extends Position, A> Expected vote(Game<P, A> game, List<? extends Solver<P, A>> solvers, P position) {
        Map<String, String> byVerdict = new LinkedHashMap<>();
        for (Solver<P, A> solver : solvers) {
            String line;
            try {
                line = game.format(solver.solve(position));
            } catch (RuntimeException | StackOverflowError noOpinion) {
                continue;
            }
            String earlier = replay(game, position, line).isEmpty() ? byVerdict.putIfAbsent(verdict(line), line) : null;
            if (earlier != null) {
                return new Expected(earlier, true);
            }
        }
        return new Expected(byVerdict.values().stream().findFirst().orElse(UNKNOWN), false);
    }

    /** Returns what is wrong with a line. A verdict alone will do, and any play that follows it must win. */
    public static <P extends Position> Optional<String> problem(
            Game<P, ?> game, P position, String line, String expected) {
        if (line.equals(expected) || expected.equals(UNKNOWN)) {
            return Optional.empty();
        }
        return verdict(line).replaceFirst("^\\+", "").equalsIgnoreCase(verdict(expected))
                ? replay(game, position, line)
                : Optional.of(
                        "found '" + line.substring(0, Math.min(line.length(), 60)) + "', expected '" + expected + "'");
    }

    /** Throws {@link Wrong} unless a solver gives the expected answer to one position. */
    static <P extends Position, A> void confirm(
            Game<P, A> game, Function<P, A> solver, P position, int index, String expected) {
        Optional<String> problem;
        try {
            problem = problem(game, position, game.format(solver.apply(position)), expected);
        } catch (RuntimeException | StackOverflowError crash) {
            problem = Optional.of("it threw " + crash);
        }
        if (problem.isPresent()) {
            throw new Wrong(index, problem.get());
        }
    }

    private static <P extends Position> Optional<String> replay(Game<P, ?> game, P position, String line) {
        return line.equals(verdict(line)) ? Optional.empty() : game.check(position, line);
    }

    private static String verdict(String line) {
        int space = line.indexOf(' ');
        return space < 0 ? line : line.substring(0, space);
    }
}
