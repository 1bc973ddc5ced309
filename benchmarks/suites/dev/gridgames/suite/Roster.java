package dev.gridgames.suite;

import dev.gridgames.NamedSolver;
import dev.gridgames.Solver;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** What one build can time on a workload: its own solvers and readers, and a user's solvers. */
public record Roster(List<Entry> entries) {
    /** A user's solvers are these classes, and those that are listed for {@link ServiceLoader}. */
    public record Request(List<String> classes) {}

    /**
     * One thing to time.
     *
     * @param name what users call it
     * @param isSolver whether it is ranked against the others
     * @param benchmark the method that times it. A solver's has a twin that ends in {@code All} and takes every case
     * @param solver the value of that method's parameter {@code solver}, if it has one
     * @param outside a user's class, or an empty string
     */
    public record Entry(
            String game,
            String name,
            boolean isSolver,
            String benchmark,
            String solver,
            String outside,
            String about,
            String idea,
            String cost) {}

    public List<String> games() {
        return entries.stream().map(Entry::game).distinct().toList();
    }

    static Roster of(Request request) throws ReflectiveOperationException {
        List<Class<?>> outside = new ArrayList<>();
        Class<?> service = Solver.class;
        ServiceLoader.load(service).stream().forEach(provider -> outside.add(provider.type()));
        for (String name : request.classes) {
            outside.add(Class.forName(name));
        }
        List<Entry> entries = new ArrayList<>();
        for (Suite<?, ?> suite : Suite.all()) {
            for (NamedSolver<?, ?> own : suite.game.solvers()) {
                entries.add(suite.solver(own.id(), own.name(), "", own.about()));
            }
            String any = suite.game.defaultSolver().name();
            for (Class<?> type : outside) {
                if (solves(type, suite.positions)) {
                    Solver<?, ?> solver =
                            type.asSubclass(Solver.class).getConstructor().newInstance();
                    entries.add(suite.solver(type.getSimpleName(), any, type.getName(), solver.about()));
                }
            }
            entries.add(suite.scale());
            entries.add(suite.entry(Workload.Times.READ.label, "read", ""));
            entries.add(suite.entry(Workload.Times.TEXT.label, "readAndSolve", ""));
            entries.add(suite.entry(Workload.Times.COMMAND.label, "", ""));
        }
        return new Roster(entries);
    }

    private static boolean solves(Class<?> type, Class<?> positions) {
        try {
            return Solver.class.isAssignableFrom(type)
                    && (type.getModifiers() & (Modifier.PUBLIC | Modifier.ABSTRACT)) == Modifier.PUBLIC
                    && Modifier.isPublic(type.getConstructor().getModifiers())
                    && !type.getMethod("solve", positions).getReturnType().isPrimitive();
        } catch (NoSuchMethodException lacking) {
            return false;
        }
    }
}
