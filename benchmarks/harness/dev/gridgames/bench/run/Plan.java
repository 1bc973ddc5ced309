package dev.gridgames.bench.run;

import dev.gridgames.Game;
import dev.gridgames.InputException;
import dev.gridgames.NamedSolver;
import dev.gridgames.Position;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Case;
import dev.gridgames.bench.data.RunInfo.WorkloadInfo;
import dev.gridgames.dots.Board;
import dev.gridgames.dots.Dots;
import dev.gridgames.suite.SolverNames;
import dev.gridgames.suite.Workload;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The cases of a run: only the pairs of solver and workload that exist, and the reason for each that does not. */
public final class Plan {
    private static final int SIDE_DRAWN = 20;

    private final List<Case> cases = new ArrayList<>();
    private final List<WorkloadInfo> workloads = new ArrayList<>();

    private Plan() {}

    public static Plan of(Catalogue catalogue) throws IOException {
        Plan plan = new Plan();
        List<String> names = catalogue.workloads();
        for (Game<?, ?> game : SolverNames.GAMES) {
            for (String name : names) {
                if (name.startsWith(game.id() + "/") && !name.endsWith(Catalogue.FROM_TEXT)) {
                    plan.addGenerated(
                            game, name.substring(game.id().length() + 1), names.contains(name + Catalogue.FROM_TEXT));
                }
            }
        }
        return plan;
    }

    /** Plans a user's file, for whichever game reads it. */
    public static Plan ofInput(Path file) throws IOException {
        Plan plan = new Plan();
        List<String> problems = new ArrayList<>();
        for (Game<?, ?> game : SolverNames.GAMES) {
            try {
                plan.addInput(game, file);
            } catch (InputException bad) {
                problems.add("as " + game.id() + ": " + bad.getMessage());
            }
        }
        if (plan.workloads.isEmpty()) {
            throw new BenchException("Neither game reads the input.\n  " + String.join("\n  ", problems));
        }
        return plan;
    }

    public static Map<String, String> costs() {
        Map<String, String> costs = new LinkedHashMap<>();
        for (Game<?, ?> game : SolverNames.GAMES) {
            game.solvers()
                    .forEach(solver -> costs.put(
                            game.id() + "/" + solver.id(), solver.about().cost()));
        }
        return costs;
    }

    public static <P extends Position> Optional<String> refusal(NamedSolver<P, ?> solver, List<P> pool) {
        return pool.stream()
                .flatMap(position -> solver.refusal(position).stream())
                .findFirst();
    }

    public List<Case> cases() {
        return cases;
    }

    public List<WorkloadInfo> workloads() {
        return workloads;
    }

    private <P extends Position> void addGenerated(Game<P, ?> game, String name, boolean fromText) throws IOException {
        Workload workload = Workload.parse(name);
        List<P> pool = workload.positions(game);
        add(
                game,
                name,
                game.family(workload.family()).description(),
                pool,
                fromText ? Workload.text(game, pool).length : 0);
    }

    private <P extends Position> void addInput(Game<P, ?> game, Path file) throws IOException {
        String description = "The cases of " + file.getFileName() + ". One operation solves them all.";
        add(game, Workload.USER_INPUT, description, Workload.read(game, file.toString()), Files.size(file));
    }

    private <P extends Position> void add(
            Game<P, ?> game, String name, String description, List<P> pool, long textBytes) throws IOException {
        Map<String, String> refusals = new LinkedHashMap<>();
        for (NamedSolver<P, ?> solver : game.solvers()) {
            refusal(solver, pool)
                    .ifPresentOrElse(
                            reason -> refusals.put(solver.id(), reason),
                            () -> cases.add(new Case(game.id(), name, Case.Kind.SOLVE, solver.id())));
        }
        long states = 0;
        String sample = "";
        if (!refusals.containsKey(game.defaultSolver().id())) {
            cases.add(new Case(game.id(), name, Case.Kind.YARDSTICK, ""));
            if (textBytes > 0) {
                cases.add(new Case(
                        game.id(), name, Case.Kind.TEXT, game.defaultSolver().id()));
            }
            if (pool.get(0) instanceof Board first) {
                states = Math.round(pool.stream()
                        .map(Board.class::cast)
                        .mapToLong(Dots.GAME::searchStates)
                        .average()
                        .orElseThrow());
                if (first.rows() == SIDE_DRAWN && first.columns() == SIDE_DRAWN) {
                    sample = new String(Workload.text(Dots.GAME, List.of(first)), StandardCharsets.UTF_8);
                }
            }
        }
        workloads.add(new WorkloadInfo(game.id(), name, description, pool.size(), states, textBytes, sample, refusals));
    }
}
