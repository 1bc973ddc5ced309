package dev.gridgames.suite.plugin;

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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tomlj.Toml;
import org.tomlj.TomlArray;

/** {@code benchmarks/workloads.toml}. */
public record Catalogue(List<Workload> workloads, List<String> headline, List<String> featured, Run.Pair pair) {
    static final String FILE = "benchmarks/workloads.toml";
    public static final String FULL_LIST = "full";

    public static Catalogue read(Path project) throws IOException {
        Path file = project.resolve(FILE);
        Catalogue catalogue = parse(file);
        Set<String> names = new HashSet<>();
        for (Workload workload : catalogue.workloads) {
            String which = Disk.shown(file) + ": the workload '" + workload.name + "' ";
            require(workload.name.contains("/"), which + "does not start with a game and a slash.");
            require(names.add(workload.name), which + "is there twice.");
            require(
                    workload.command.isEmpty() != (workload.times == Workload.Times.COMMAND),
                    which + "needs a command exactly if it times one.");
        }
        require(
                catalogue.headline != null && catalogue.featured != null,
                Disk.shown(file) + " needs the lists headline and featured.");
        return catalogue;
    }

    /** Returns the names in the default list of an older file, whose other fields may be unknown today. */
    static Set<String> gatedIn(String text) {
        TomlArray lines = Toml.parse(text).getArrayOrEmpty("workloads");
        return IntStream.range(0, lines.size())
                .mapToObj(lines::getTable)
                .filter(line ->
                        line.getString("list", () -> Workload.DEFAULT_LIST).equals(Workload.DEFAULT_LIST))
                .map(line -> line.getString("name"))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static Catalogue parse(Path file) throws IOException {
        try {
            // Editors on Windows may start a file with a byte-order mark.
            return Toml.parseAs(Disk.readText(file).replaceFirst("^\uFEFF", ""), Catalogue.class);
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
