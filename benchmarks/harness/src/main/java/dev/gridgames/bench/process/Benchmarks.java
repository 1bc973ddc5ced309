package dev.gridgames.bench.process;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/**
 * A project's compiled benchmarks.
 *
 * @param libraries their class path, without the project's own code
 * @param entries the {@code @Benchmark} methods, each once for each of its modes
 */
public record Benchmarks(Path folder, List<String> libraries, List<BenchmarkListEntry> entries) {
    /** Where JMH's annotation processor lists the benchmarks, in a folder of classes. */
    public static final String LIST = BenchmarkList.BENCHMARK_LIST.substring(1);

    public static Benchmarks in(Path folder, List<String> libraries) throws IOException {
        return new Benchmarks(folder, libraries, listed(folder.resolve(LIST))).inMode(Optional.empty());
    }

    static List<BenchmarkListEntry> listed(Path list) throws IOException {
        try (InputStream text = Files.newInputStream(list)) {
            return List.copyOf(BenchmarkList.readBenchmarkList(text));
        }
    }

    static boolean isJmh(String jar) {
        return new File(jar).getName().startsWith("jmh-");
    }

    /** A mode that the user gives replaces the methods' own. */
    public Benchmarks inMode(Optional<Mode> given) {
        Set<BenchmarkListEntry> each = new TreeSet<>(
                Comparator.comparing(BenchmarkListEntry::getUsername).thenComparing(BenchmarkListEntry::getMode));
        for (BenchmarkListEntry entry : entries) {
            Mode mode = given.orElse(entry.getMode());
            Set<Mode> modes = mode == Mode.All ? EnumSet.complementOf(EnumSet.of(mode)) : Set.of(mode);
            modes.forEach(one -> each.add(entry.cloneWith(one)));
        }
        return new Benchmarks(folder, libraries, List.copyOf(each));
    }

    /** Returns the methods of a name, which may leave out the package. */
    public List<BenchmarkListEntry> named(String name) {
        return entries.stream()
                .filter(entry -> name.contains(".") && ("." + entry.getUsername()).endsWith("." + name))
                .toList();
    }

    /** Returns the name of a method's class, with its package only if another class has the same name. */
    public String className(BenchmarkListEntry entry) {
        String whole = entry.getUserClassQName();
        String simple = whole.substring(whole.lastIndexOf('.') + 1);
        Stream<String> classes = entries.stream().map(BenchmarkListEntry::getUserClassQName);
        return classes.anyMatch(other -> !other.equals(whole) && other.endsWith("." + simple)) ? whole : simple;
    }

    /** A parameter with no values is left out, so that the row is there and JMH says what is wrong with it. */
    public static List<Map<String, String>> combinations(BenchmarkListEntry entry) {
        List<Map<String, String>> combinations = new ArrayList<>(List.of(Map.of()));
        entry.getParams().orElse(Map.of()).forEach((name, values) -> {
            List<Map<String, String>> shorter = values.length == 0 ? List.of() : List.copyOf(combinations);
            combinations.removeAll(shorter);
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
