package dev.gridgames.bench.plan;

import dev.gridgames.InputException;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Run;
import dev.gridgames.suite.Suite;
import dev.gridgames.suite.Suites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tomlj.Toml;

/** {@code benchmarks/workloads.toml}. */
public record Catalogue(List<Workload> workloads, List<String> headline, Run.Duel duel) {
    public static final String FULL_LIST = "full";

    public static Catalogue read(Path project) throws IOException {
        Path file = project.resolve("benchmarks/workloads.toml");
        Catalogue catalogue = parse(file, Catalogue.class);
        Set<String> names = new HashSet<>();
        for (Workload workload : catalogue.workloads) {
            if (!names.add(workload.name())) {
                throw new BenchException(Home.shown(file) + " has the workload '" + workload.name() + "' twice.");
            }
        }
        return catalogue;
    }

    public static <T> T parse(Path file, Class<T> type) throws IOException {
        try {
            // Editors on Windows may start a file with a byte-order mark.
            return Toml.parseAs(Disk.readText(file).replaceFirst("^\uFEFF", ""), type);
        } catch (RuntimeException bad) {
            throw new BenchException(Home.shown(file) + ": " + bad.getMessage(), bad);
        }
    }

    /** Returns a list's workloads. The full list includes the default one. */
    public List<Workload> list(String list) {
        return workloads.stream()
                .filter(workload -> workload.list().equals(list)
                        || (list.equals(FULL_LIST) && workload.list().equals(Workload.DEFAULT_LIST)))
                .toList();
    }

    /** Returns what a user means by names from this file, lists' names, families and sizes, or files of cases. */
    public List<Workload> find(List<String> texts) throws IOException {
        Map<String, Workload> found = new LinkedHashMap<>();
        for (String text : texts) {
            for (Workload workload : find(text)) {
                if (!found.computeIfAbsent(workload.name(), name -> workload).equals(workload)) {
                    throw new BenchException(
                            "Two workloads are called " + workload.name() + ". Rename one of the files.");
                }
            }
        }
        return List.copyOf(found.values());
    }

    private List<Workload> find(String text) throws IOException {
        List<Workload> named = workloads.stream()
                .filter(workload -> workload.name().equals(text))
                .toList();
        if (!named.isEmpty()) {
            return named;
        }
        if (Files.isRegularFile(Path.of(text))) {
            return ofFile(Path.of(text), Path.of(text).getFileName().toString());
        }
        if (!list(text).isEmpty()) {
            return list(text);
        }
        Optional<Suite.Shape> shape = Suite.Shape.in(text.substring(text.indexOf('/') + 1));
        if (shape.isEmpty() || !text.endsWith("/" + shape.get())) {
            throw new BenchException(
                    "'" + text + "' is no workload: expected GAME/FAMILY-ROWSxCOLUMNS, a file of cases,"
                            + " or a name or a list from benchmarks/workloads.toml.");
        }
        // A family whose cases are slow to solve has a count here, which other sizes of it need as much.
        int count = workloads.stream()
                .filter(workload -> workload.times() == Workload.Times.SOLVE
                        && workload.name().startsWith(text.replaceFirst("\\d+x\\d+$", "")))
                .mapToInt(Workload::count)
                .min()
                .orElse(0);
        return List.of(Workload.generated(text, count, 1));
    }

    /** Returns a user's file as a workload of each game that reads it. */
    public static List<Workload> ofFile(Path file, String name) throws IOException {
        List<Workload> found = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (Suite<?, ?> suite : Suites.all()) {
            try {
                suite.read(file);
                found.add(Workload.ofFile(suite.game.id() + "/" + name, file, Workload.Times.SOLVE));
            } catch (InputException bad) {
                problems.add("as " + suite.game.id() + ": " + bad.getMessage());
            }
        }
        if (found.isEmpty()) {
            throw new BenchException("No game reads the input.\n  " + String.join("\n  ", problems));
        }
        return found;
    }
}
