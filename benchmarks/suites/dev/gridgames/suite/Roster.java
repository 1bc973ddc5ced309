package dev.gridgames.suite;

import dev.gridgames.Solver;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** The games of one build and their solvers: its own, and a user's that are named or listed for {@link ServiceLoader}. */
public record Roster(List<GameInfo> games, List<SolverInfo> solvers) {
    public record Request(List<String> classes) {}

    /**
     * One game.
     *
     * @param benchmark the class of its benchmarks
     * @param yardstick the one of them that is no solver, and gives the solvers' times a scale
     */
    public record GameInfo(String id, String benchmark, String yardstick, String aboutYardstick) {}

    /**
     * One solver.
     *
     * @param name what users call it
     * @param constant its name in the game's enum, or an empty string for a user's
     * @param type a user's class, or an empty string
     */
    public record SolverInfo(String game, String name, String constant, String type, String about, String cost) {}

    public List<String> gameIds() {
        return games.stream().map(GameInfo::id).toList();
    }

    public List<SolverInfo> solversOf(String game) {
        return solvers.stream().filter(solver -> solver.game.equals(game)).toList();
    }

    static Roster of(Request request) throws ReflectiveOperationException {
        List<Class<?>> outside = new ArrayList<>();
        Class<?> service = Solver.class;
        ServiceLoader.load(service).stream().forEach(provider -> outside.add(provider.type()));
        for (String name : request.classes) {
            outside.add(Class.forName(name));
        }
        List<SolverInfo> solvers = new ArrayList<>();
        for (Suite<?, ?> suite : Suite.all()) {
            suite.game.solvers().forEach(own -> solvers.add(info(suite, own, own.id(), own.name(), "")));
            for (Class<?> type : outside) {
                if (solves(type, suite.positions)) {
                    solvers.add(info(
                            suite,
                            (Solver<?, ?>) type.getConstructor().newInstance(),
                            type.getSimpleName(),
                            "",
                            type.getName()));
                }
            }
        }
        return new Roster(Suite.all().stream().map(suite -> suite.info).toList(), solvers);
    }

    private static SolverInfo info(Suite<?, ?> suite, Solver<?, ?> solver, String name, String constant, String type) {
        Solver.About about = solver.about();
        return about == null
                ? new SolverInfo(suite.game.id(), name, constant, type, "", "")
                : new SolverInfo(
                        suite.game.id(),
                        name,
                        constant,
                        type,
                        about.method() + ". It takes " + about.limits() + ".",
                        String.valueOf(about.cost()));
    }

    private static boolean solves(Class<?> type, Class<?> positions) {
        return Solver.class.isAssignableFrom(type)
                && Modifier.isPublic(type.getModifiers())
                && !Modifier.isAbstract(type.getModifiers())
                && Stream.of(type.getConstructors()).anyMatch(constructor -> constructor.getParameterCount() == 0)
                && Stream.of(type.getMethods())
                        .anyMatch(method -> method.getName().equals("solve")
                                && List.of(method.getParameterTypes()).equals(List.of(positions)));
    }
}
