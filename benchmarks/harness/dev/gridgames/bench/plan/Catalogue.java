package dev.gridgames.bench.plan;

import static dev.gridgames.bench.data.BenchException.require;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Run;
import dev.gridgames.suite.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.tomlj.Toml;

/** {@code benchmarks/workloads.toml}. */
public record Catalogue(List<Workload> workloads, List<String> headline, Run.Duel duel) {
    public static final String FULL_LIST = "full";

    public static Catalogue read(Path project) throws IOException {
        Path file = project.resolve("benchmarks/workloads.toml");
        Catalogue catalogue = parse(file, Catalogue.class);
        Set<String> names = new HashSet<>();
        for (Workload workload : catalogue.workloads) {
            String which = Disk.shown(file) + ": the workload '" + workload.name + "' ";
            require(workload.name.contains("/"), which + "does not start with a game and a slash.");
            require(names.add(workload.name), which + "is there twice.");
            require(
                    workload.command.isEmpty() != (workload.times == Workload.Times.COMMAND),
                    which + "needs a command exactly if it times one.");
        }
        return catalogue;
    }

    public static <T> T parse(Path file, Class<T> type) throws IOException {
        try {
            // Editors on Windows may start a file with a byte-order mark.
            return Toml.parseAs(Disk.readText(file).replaceFirst("^\uFEFF", ""), type);
        } catch (RuntimeException bad) {
            throw new BenchException(Disk.shown(file) + ": " + bad.getMessage(), bad);
        }
    }

    /** Returns a list's workloads. The full list includes the default one. */
    public List<Workload> list(String list) {
        List<String> lists = list.equals(FULL_LIST) ? List.of(list, Workload.DEFAULT_LIST) : List.of(list);
        return workloads.stream().filter(each -> lists.contains(each.list)).toList();
    }

    /** Returns what a user means by names, lists, families and sizes, or files of cases, as workloads of some games. */
    public List<Workload> find(List<String> texts, List<String> games) {
        String ours = " of " + String.join(" or ", games);
        Map<String, Workload> found = new LinkedHashMap<>();
        for (String text : texts) {
            for (Workload workload : find(text, games)) {
                if (games.contains(workload.game())) {
                    Workload first = found.computeIfAbsent(workload.name, name -> workload);
                    require(
                            first.file.equals(workload.file),
                            "Two workloads are called " + first.name + ". Rename one of the files.");
                } else {
                    require(
                            !workload.name.equals(text),
                            text + " is no workload" + ours + ", which the contenders play.");
                }
            }
        }
        require(!found.isEmpty(), "None of the workloads is" + ours + ".");
        return List.copyOf(found.values());
    }

    private List<Workload> find(String text, List<String> games) {
        List<Workload> found = new ArrayList<>(workloads);
        found.removeIf(workload -> !workload.name.equals(text));
        Path file = Path.of(text);
        if (found.isEmpty() && Files.isRegularFile(file)) {
            games.forEach(
                    game -> found.add(Workload.ofFile(game + "/" + file.getFileName(), file, Workload.Times.SOLVE)));
        }
        if (!found.isEmpty() || !list(text).isEmpty()) {
            return found.isEmpty() ? list(text) : found;
        }
        require(
                text.matches("[^/]+/[a-z-]+-\\d{1,9}x\\d{1,9}"),
                "'" + text + "' is no workload: expected GAME/FAMILY-ROWSxCOLUMNS, a file of cases,"
                        + " or a name or a list from benchmarks/workloads.toml.");
        // A family whose cases are slow to solve has a count here, which other sizes of it need as much.
        String family = text.replaceFirst("\\d+x\\d+$", "");
        IntStream counts = workloads.stream()
                .filter(each -> each.times == Workload.Times.SOLVE && each.name.startsWith(family))
                .mapToInt(each -> each.count);
        return List.of(Workload.generated(text, counts.min().orElse(0), 1));
    }
}
