package dev.gridgames.bench.plan;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Row;
import dev.gridgames.suite.Suite;
import dev.gridgames.suite.Suites;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The rows to time in one build: for each workload, the contenders that its line asks for. */
public record Plan(Map<Workload, List<Contender>> rows) {
    /** Plans the rows whose names hold a match of {@code include}. */
    public static Plan of(List<Workload> workloads, Build build, Jvm jvm, Pattern include) throws IOException {
        Map<String, List<String>> solvers = new HashMap<>();
        for (Suite<?, ?> suite : Suites.all()) {
            solvers.put(suite.game.id(), build.ask("solvers", suite.game.id()));
        }
        Map<Workload, List<Contender>> rows = new LinkedHashMap<>();
        List<String> names = new ArrayList<>();
        for (Workload workload : workloads) {
            for (String label : labels(workload, solvers.get(workload.game()))) {
                String name = Row.name(workload.name(), label);
                names.add(name);
                if (include.matcher(name).find()) {
                    rows.computeIfAbsent(workload, unused -> new ArrayList<>()).add(Contender.of(label, build, jvm));
                }
            }
        }
        if (rows.isEmpty()) {
            throw new BenchException(
                    "No row matches '" + include + "'. The names are:\n  " + String.join("\n  ", names));
        }
        return new Plan(rows);
    }

    private static List<String> labels(Workload workload, List<String> solvers) {
        if (workload.times() != Workload.Times.SOLVE) {
            return List.of(workload.times().label);
        }
        return Stream.concat(
                        solvers.stream().filter(solver -> !workload.skip().contains(solver)),
                        Stream.of(workload.suite().yardstick).filter(yardstick -> workload.yardstick()))
                .toList();
    }
}
