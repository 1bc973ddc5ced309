package dev.gridgames.bench.run;

import dev.gridgames.suite.Roster;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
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
    /** Returns each method once for each of its modes, or in the user's mode. */
    static Benchmarks of(Path suites, Optional<Mode> given) throws IOException {
        Set<BenchmarkListEntry> entries = new LinkedHashSet<>();
        try (FileSystem jar = FileSystems.newFileSystem(suites)) {
            InputStream list = Files.newInputStream(jar.getPath(BenchmarkList.BENCHMARK_LIST));
            for (BenchmarkListEntry entry : BenchmarkList.readBenchmarkList(list)) {
                Mode wanted = given.orElse(entry.getMode());
                for (Mode mode : Mode.values()) {
                    if (mode != Mode.All && (wanted == mode || wanted == Mode.All)) {
                        entries.add(entry.cloneWith(mode));
                    }
                }
            }
        }
        return new Benchmarks(List.copyOf(entries));
    }

    /** Returns the methods of a name, which may leave out the package. */
    public List<BenchmarkListEntry> named(String name) {
        return entries.stream()
                .filter(entry -> name.contains(".") && ("." + entry.getUsername()).endsWith("." + name))
                .toList();
    }

    /** Returns the methods that take their parameters from their own annotations, and not from the workloads file. */
    public List<BenchmarkListEntry> plain(Roster roster) {
        List<BenchmarkListEntry> plain = new ArrayList<>(entries);
        for (Roster.Entry driven : roster.entries()) {
            plain.removeAll(named(driven.benchmark()));
            plain.removeAll(named(driven.benchmark() + "All"));
        }
        return plain;
    }

    /** Returns the name of a method's class, with its package only if another class has the same name. */
    public String className(BenchmarkListEntry entry) {
        String whole = entry.getUserClassQName();
        String simple = whole.substring(whole.lastIndexOf('.') + 1);
        Stream<String> classes = entries.stream().map(BenchmarkListEntry::getUserClassQName);
        return classes.anyMatch(other -> !other.equals(whole) && other.endsWith("." + simple)) ? whole : simple;
    }

    public static List<Map<String, String>> combinations(BenchmarkListEntry entry) {
        List<Map<String, String>> combinations = new ArrayList<>(List.of(Map.of()));
        entry.getParams().orElse(Map.of()).forEach((name, values) -> {
            List<Map<String, String>> shorter = List.copyOf(combinations);
            combinations.clear();
            for (Map<String, String> some : shorter) {
                for (String value : values) {
                    combinations.add(new TreeMap<>(some));
                    combinations.get(combinations.size() - 1).put(name, value);
                }
            }
        });
        return combinations;
    }
}
