package dev.gridgames.bench.plan;

import dev.gridgames.suite.Roster;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/** The {@code @Benchmark} methods of a JMH jar, from JMH's own list of them. */
public record Benchmarks(List<BenchmarkListEntry> entries) {
    /** The methods of each game's class that the workloads file supplies parameters for, besides its yardstick. */
    private static final Set<String> DRIVEN = Set.of("solve", "solveAll", "read", "readAndSolve");

    /** Returns each method once for each of its modes, or in the user's mode. */
    static Benchmarks of(Path suites, Optional<Mode> mode) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(suites)) {
            return new Benchmarks(
                    BenchmarkList.readBenchmarkList(Files.newInputStream(jar.getPath(BenchmarkList.BENCHMARK_LIST)))
                            .stream()
                            .map(entry -> mode.map(entry::cloneWith).orElse(entry))
                            .flatMap(entry -> entry.getMode() == Mode.All
                                    ? Stream.of(Mode.values())
                                            .filter(each -> each != Mode.All)
                                            .map(entry::cloneWith)
                                    : Stream.of(entry))
                            .distinct()
                            .toList());
        }
    }

    /** Returns the methods of a name, which may leave out the package. */
    public List<BenchmarkListEntry> named(String name) {
        return entries.stream()
                .filter(entry -> name.contains(".") && ("." + entry.getUsername()).endsWith("." + name))
                .toList();
    }

    /** Returns the methods that take their parameters from their own annotations. */
    public List<BenchmarkListEntry> plain(Roster roster) {
        return entries.stream()
                .filter(entry -> roster.games().stream()
                        .noneMatch(game -> game.benchmark().equals(entry.getUserClassQName())
                                && (DRIVEN.contains(method(entry))
                                        || game.yardstick().equals(method(entry)))))
                .toList();
    }

    /** Returns the name of a method's class, with its package only if another class has the same name. */
    public String className(BenchmarkListEntry entry) {
        String whole = entry.getUserClassQName();
        String simple = whole.substring(whole.lastIndexOf('.') + 1);
        return entries.stream()
                        .map(BenchmarkListEntry::getUserClassQName)
                        .anyMatch(other -> !other.equals(whole) && other.endsWith("." + simple))
                ? whole
                : simple;
    }

    /** Returns what tells one mode of a method from its others, or an empty string if it has no other. */
    String variant(BenchmarkListEntry entry) {
        return named(entry.getUsername()).size() > 1 ? " (" + entry.getMode().shortLabel() + ")" : "";
    }

    static String method(BenchmarkListEntry entry) {
        return entry.getUsername().substring(entry.getUsername().lastIndexOf('.') + 1);
    }

    static List<Map<String, String>> combinations(BenchmarkListEntry entry) {
        List<Map<String, String>> combinations = List.of(Map.of());
        for (Map.Entry<String, String[]> param :
                entry.getParams().orElse(Map.of()).entrySet()) {
            combinations = combinations.stream()
                    .flatMap(some -> Stream.of(param.getValue()).map(value -> {
                        Map<String, String> more = new TreeMap<>(some);
                        more.put(param.getKey(), value);
                        return more;
                    }))
                    .toList();
        }
        return combinations;
    }
}
