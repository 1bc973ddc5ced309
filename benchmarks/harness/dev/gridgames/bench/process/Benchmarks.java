package dev.gridgames.bench.process;

import dev.gridgames.suite.Roster;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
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
import org.openjdk.jmh.runner.CompilerHints;

/**
 * A JMH jar without the library, which would otherwise stand in for what another revision lacks.
 *
 * @param entries its {@code @Benchmark} methods, each once for each of its modes
 * @param hints the flags that JMH would give a fork, to keep the compiler from removing the work
 */
public record Benchmarks(Path jar, List<BenchmarkListEntry> entries, List<String> hints) {
    /** Takes the library's files out of a private copy of the jar. A mode that the user gives replaces the methods' own. */
    static Benchmarks of(Path copy, Set<String> library, Optional<Mode> given) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(copy)) {
            for (String name : library) {
                if (name.startsWith("dev/gridgames/")) {
                    Files.deleteIfExists(jar.getPath(name));
                }
            }
            Set<BenchmarkListEntry> entries = new LinkedHashSet<>();
            InputStream list = Files.newInputStream(jar.getPath(BenchmarkList.BENCHMARK_LIST));
            for (BenchmarkListEntry entry : BenchmarkList.readBenchmarkList(list)) {
                Mode mode = given.orElse(entry.getMode());
                Set<Mode> modes = mode == Mode.All ? EnumSet.complementOf(EnumSet.of(mode)) : Set.of(mode);
                modes.forEach(each -> entries.add(entry.cloneWith(each)));
            }
            Path file = Files.copy(jar.getPath(CompilerHints.LIST), copy.resolveSibling("hints"));
            List<String> hints = new ArrayList<>(List.of("-XX:CompileCommand=quiet", "-XX:CompileCommandFile=" + file));
            CompilerHints.addCompilerHints(hints);
            return new Benchmarks(copy, List.copyOf(entries), hints);
        }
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
