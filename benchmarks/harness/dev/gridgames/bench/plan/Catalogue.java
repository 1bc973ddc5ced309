package dev.gridgames.bench.plan;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Run;
import dev.gridgames.suite.Shape;
import dev.gridgames.suite.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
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
                throw new BenchException(Disk.shown(file) + " has the workload '" + workload.name() + "' twice.");
            }
        }
        return catalogue;
    }

    public static <T> T parse(Path file, Class<T> type) throws IOException {
        try {
            // Editors on Windows may start a file with a byte-order mark.
            return Toml.parseAs(Disk.readText(file).replaceFirst("^\uFEFF", ""), type);
        } catch (RuntimeException bad) {
            throw new BenchException(
                    Disk.shown(file) + ": "
                            + (bad.getCause() instanceof IllegalArgumentException cause ? cause : bad).getMessage(),
                    bad);
        }
    }

    /** Returns a list's workloads. The full list includes the default one. */
    public List<Workload> list(String list) {
        return workloads.stream()
                .filter(workload -> workload.list().equals(list)
                        || (list.equals(FULL_LIST) && workload.list().equals(Workload.DEFAULT_LIST)))
                .toList();
    }

    /** Returns what a user means by a name from this file, a list's name, or a family and a size. */
    public List<Workload> find(String text) {
        List<Workload> named = workloads.stream()
                .filter(workload -> workload.name().equals(text))
                .toList();
        if (!named.isEmpty()) {
            return named;
        }
        if (!list(text).isEmpty()) {
            return list(text);
        }
        Optional<Shape> shape = Shape.in(text.substring(text.indexOf('/') + 1));
        if (shape.isEmpty() || text.startsWith("/") || !text.endsWith("/" + shape.get())) {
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
}
