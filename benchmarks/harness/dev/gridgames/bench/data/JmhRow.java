package dev.gridgames.bench.data;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One result in a JMH file.
 *
 * @param score the primary score with its unit, as JMH gives it
 * @param secondary the other scores with their units, by name, less those of the GC profiler
 * @param forks the same measurements as nanoseconds a call, which are NaN if the unit is no time
 */
public record JmhRow(
        String benchmark,
        String mode,
        int threads,
        SortedMap<String, String> params,
        Score score,
        Map<String, Score> secondary,
        List<Fork> forks,
        String jdk,
        String flags) {
    private static final Pattern BY_GAME =
            Pattern.compile("dev\\.gridgames\\.(?:suite\\.(\\w+)Benchmark|(\\w+)\\.\\w+Benchmark)\\.(\\w+)");

    public record Score(double value, String unit) {}

    /** Returns this as a row of a run, if one of our benchmarks measured it, in this release or an earlier one. */
    public Optional<Row> asOurs() {
        Matcher name = BY_GAME.matcher(benchmark);
        if (!name.matches() || !params.containsKey("workload")) {
            return Optional.empty();
        }
        if (params.containsKey("contender")) {
            return Optional.of(as(params.get("workload") + variant(), params.get("contender")));
        }
        String game = Objects.requireNonNullElse(name.group(1), name.group(2)).toLowerCase(Locale.ROOT);
        String workload = game + "/" + params.get("workload");
        String method = name.group(3);
        String solver =
                params.getOrDefault("solver", method).toLowerCase(Locale.ROOT).replace('_', '-');
        return switch (method) {
            case "run" -> Optional.empty();
            case "textToAnswer" -> Optional.of(as(workload + "-text" + variant(), solver));
            case "textToPosition" -> Optional.of(as(workload + "-read" + variant(), solver));
            default -> Optional.of(as(workload + variant(), solver));
        };
    }

    /** Returns this as a row that is named by its benchmark and parameters. */
    public Row asForeign() {
        return as(
                benchmark + variant(),
                params.entrySet().stream().map(Object::toString).collect(Collectors.joining(", ")));
    }

    /** Returns what sets this row apart from the default mode, or an empty string. */
    public String variant() {
        return (mode.equals("avgt") ? "" : " (" + mode + ")") + (threads == 1 ? "" : " (" + threads + " threads)");
    }

    private Row as(String workload, String contender) {
        return new Row(workload, contender, jdk, flags, forks, "", "");
    }
}
