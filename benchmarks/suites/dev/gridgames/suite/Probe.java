package dev.gridgames.suite;

import dev.gridgames.NamedSolver;
import dev.gridgames.Position;
import dev.gridgames.RefusedException;
import dev.gridgames.Solver;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** Answers questions about a build. The harness loads it against each build, so only the JDK's types go in and out. */
public final class Probe {
    private Probe() {}

    /** Returns the names of a game's own solvers. */
    public static List<String> solvers(String game) {
        return suite(game).game.solvers().stream().map(NamedSolver::id).toList();
    }

    /** Returns the classes that the class path lists as solvers for {@link ServiceLoader}. */
    public static List<String> services() {
        Class<?> service = Solver.class;
        return ServiceLoader.load(service, Probe.class.getClassLoader()).stream()
                .map(provider -> provider.type().getName())
                .toList();
    }

    /** Returns the games that a class solves. */
    public static List<String> games(String className) throws ClassNotFoundException {
        Class<?> type = Class.forName(className);
        boolean usable = Modifier.isPublic(type.getModifiers())
                && !Modifier.isAbstract(type.getModifiers())
                && Stream.of(type.getConstructors()).anyMatch(constructor -> constructor.getParameterCount() == 0);
        return Suites.all().stream()
                .filter(suite -> usable && suite.accepts(type))
                .map(suite -> suite.game.id())
                .toList();
    }

    /** Returns a solver's method, cost and limits. */
    public static List<String> about(String game, String solver) throws ReflectiveOperationException {
        Solver.About about = suite(game).solver(solver).about();
        return about == null ? List.of("", "", "") : List.of(about.method(), about.cost(), about.limits());
    }

    /** Returns why each solver refuses some case of a file, or an empty string where it takes them all. */
    public static List<String> refusals(String game, Path cases, List<String> solvers)
            throws IOException, ReflectiveOperationException {
        return refusals(suite(game), cases, solvers);
    }

    private static <P extends Position> List<String> refusals(Suite<P, ?> suite, Path cases, List<String> solvers)
            throws IOException, ReflectiveOperationException {
        List<P> pool = suite.read(cases);
        List<String> reasons = new ArrayList<>();
        for (String name : solvers) {
            Solver<P, ?> solver = suite.solver(name);
            try {
                pool.forEach(solver::admit);
                reasons.add("");
            } catch (RuntimeException thrown) {
                // Any other exception is a fault, which the solver's own fork will report.
                reasons.add(thrown instanceof RefusedException refused ? refused.reason() : "");
            }
        }
        return reasons;
    }

    private static Suite<?, ?> suite(String game) {
        return Suites.of(game).orElseThrow();
    }
}
