package dev.gridgames.bench.gate;

import dev.gridgames.Game;
import dev.gridgames.NamedSolver;
import dev.gridgames.Position;
import dev.gridgames.bench.data.Case;
import dev.gridgames.bench.run.Plan;
import dev.gridgames.suite.SolverNames;
import dev.gridgames.suite.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What the gate times: each solver but the two exhaustive ones on its hardest workload, and both readers. */
public final class GatedCases {
    /** A solver gets the first of these that it takes, so a new one needs no entry. */
    private static final Map<String, List<String>> HARDEST = Map.of(
            "dots", List.of("most-states-20x20", "most-states-3x4"),
            "parity", List.of("sparse-corner-8192x8192", "no-cut-64x64", "no-cut-8x8"));

    /** States cost the closed form nothing; turns do. A solve of the largest grid would outlast casework's iterations. */
    private static final Map<String, String> EXCEPTIONS =
            Map.of("closed-form", "random-20x20", "casework", "sparse-corner-2048x2048");

    /** Small enough to be read on one thread. */
    private static final Map<String, String> TEXTS =
            Map.of("dots", "random-20x20", "parity", "last-column-cut-512x512");

    private GatedCases() {}

    public static List<Case> all() {
        List<Case> cases = new ArrayList<>();
        for (Game<?, ?> game : SolverNames.GAMES) {
            add(game, cases);
        }
        return cases;
    }

    static boolean isGated(String solver) {
        return !solver.endsWith("exhaustive");
    }

    private static <P extends Position> void add(Game<P, ?> game, List<Case> cases) {
        for (NamedSolver<P, ?> solver : game.solvers()) {
            List<String> candidates =
                    EXCEPTIONS.containsKey(solver.id()) ? List.of(EXCEPTIONS.get(solver.id())) : HARDEST.get(game.id());
            candidates.stream()
                    .filter(name -> isGated(solver.id()))
                    .filter(name -> Plan.refusal(solver, Workload.parse(name).positions(game))
                            .isEmpty())
                    .findFirst()
                    .ifPresent(name -> cases.add(new Case(game.id(), name, Case.Kind.SOLVE, solver.id())));
        }
        cases.add(new Case(
                game.id(),
                TEXTS.get(game.id()),
                Case.Kind.READER,
                game.defaultSolver().id()));
    }
}
