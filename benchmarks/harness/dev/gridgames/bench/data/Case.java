package dev.gridgames.bench.data;

import dev.gridgames.suite.DotsBenchmark;
import dev.gridgames.suite.ParityBenchmark;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** One thing to time, and how JMH knows it. {@code solver} is empty for a yardstick. */
public record Case(String game, String workload, Kind kind, String solver) {
    public enum Kind {
        SOLVE("solve"),
        TEXT("textToAnswer"),
        READER("textToPosition"),
        /** The shared decomposition of dots, or the floor of parity. */
        YARDSTICK("");

        private final String method;

        Kind(String method) {
            this.method = method;
        }
    }

    /** Returns the case that a row of JMH's measured, if it is one of ours. */
    public static Optional<Case> of(Row row) {
        String solver =
                row.params().getOrDefault("solver", "").toLowerCase(Locale.ROOT).replace('_', '-');
        for (String game : new String[] {"dots", "parity"}) {
            for (Kind kind : Kind.values()) {
                Case candidate = new Case(game, row.params().getOrDefault("workload", ""), kind, solver);
                if (candidate.benchmark().equals(row.benchmark())
                        && candidate.params().equals(row.params())) {
                    return Optional.of(candidate);
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the name that {@code -Dbench.include} matches. */
    public String name() {
        return group() + "/" + label();
    }

    /** Returns the name shared by the cases that do the same job. */
    public String group() {
        return game + "/" + workload + (kind == Kind.TEXT ? "-text" : kind == Kind.READER ? "-read" : "");
    }

    public String label() {
        return switch (kind) {
            case SOLVE, TEXT -> solver;
            case READER -> "reader";
            case YARDSTICK -> isDots() ? "decomposition" : "floor";
        };
    }

    public String benchmark() {
        if (kind == Kind.YARDSTICK) {
            return isDots()
                    ? "dev.gridgames.dots.DecompositionBenchmark.decomposition"
                    : "dev.gridgames.parity.FloorBenchmark.floor";
        }
        return (isDots() ? DotsBenchmark.class : ParityBenchmark.class).getName() + "." + kind.method;
    }

    public Map<String, String> params() {
        Map<String, String> params = new HashMap<>(Map.of("workload", workload));
        if (kind != Kind.YARDSTICK) {
            params.put("solver", solver.toUpperCase(Locale.ROOT).replace('-', '_'));
        }
        return params;
    }

    private boolean isDots() {
        return game.equals("dots");
    }
}
