package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.process.Shell;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Two saved runs side by side. Their forks were not neighbours, so this is no gate. */
public final class Comparison {
    private Comparison() {}

    /** {@code tolerance} is the difference, in percent, within which two times count as the same. */
    public static String markdown(Run before, Run after, double tolerance) {
        Map<String, Row> older = timed(before);
        Map<String, Row> newer = timed(after);
        List<String> both = older.keySet().stream().filter(newer::containsKey).toList();
        List<List<String>> lines = both.stream()
                .map(name -> line(older.get(name), newer.get(name), 1 + tolerance / 100))
                .toList();
        Page page = new Page().title("Unpaired comparison");
        both.stream()
                .flatMap(name -> Stream.of(
                        change("flags", older.get(name).flags(), newer.get(name).flags()),
                        change("JDK", older.get(name).jdk(), newer.get(name).jdk())))
                .flatMap(Optional::stream)
                .distinct()
                .forEach(change -> page.banner(Page.Tone.WARY, change));
        Map<String, String> newFacts = new Report(after).facts();
        return page.text("Rows by verdict, tolerating " + Numbers.plain(tolerance) + "%: "
                        + (lines.isEmpty()
                                ? "none is in both runs"
                                : Numbers.tally(lines.stream().<String>map(line -> line.get(1)), "; "))
                        + ".")
                .text(
                        "The two runs were made at different times, so a difference may come from the machine's state and not from the code. "
                                + machines(before.machine(), after.machine()))
                .table(Table.of(
                        List.of(
                                "Row",
                                "Verdict",
                                "Old time",
                                "New time",
                                "New over old",
                                "95% interval",
                                "Old bytes",
                                "New bytes"),
                        lines))
                .text(unmatched("old", older, newer))
                .text(unmatched("new", newer, older))
                .table(Table.of(
                        List.of("Run", "Old", "New"),
                        new Report(before)
                                .facts().entrySet().stream()
                                        .map(fact ->
                                                List.of(fact.getKey(), fact.getValue(), newFacts.get(fact.getKey())))
                                        .toList()))
                .markdown();
    }

    private static Map<String, Row> timed(Run run) {
        Map<String, Row> rows = new LinkedHashMap<>();
        run.rows().stream().filter(Row::isTimed).forEach(row -> rows.put(row.name(), row));
        return rows;
    }

    private static Optional<String> change(String what, String before, String after) {
        return Set.copyOf(Shell.split(before)).equals(Set.copyOf(Shell.split(after)))
                ? Optional.empty()
                : Optional.of("The " + what + " changed from '" + before + "' to '" + after
                        + "', which can move a time by itself.");
    }

    /** A workload that the other run lacks altogether is named once. */
    private static String unmatched(String which, Map<String, Row> rows, Map<String, Row> others) {
        Set<String> workloads = others.values().stream().map(Row::workload).collect(Collectors.toSet());
        List<String> names = rows.values().stream()
                .filter(row -> !others.containsKey(row.name()))
                .map(row -> workloads.contains(row.workload()) ? row.name() : row.workload())
                .distinct()
                .toList();
        return names.isEmpty() ? "" : "Timed only in the " + which + " run: " + String.join(", ", names) + ".";
    }

    private static String machines(Run.@Nullable Machine before, Run.@Nullable Machine after) {
        if (before == null || after == null) {
            return "A run does not record its machine, so the machines may differ.";
        }
        return before.equals(after)
                ? "Both runs are from the same kind of machine."
                : "The machines differ, so these ratios say little about the code or the JDK.";
    }

    private static List<String> line(Row older, Row newer, double tolerated) {
        Estimate ratio = newer.over(older);
        String bytes = Fork.isRise(older.bytes(), newer.bytes())
                ? ", allocates more"
                : Fork.isRise(newer.bytes(), older.bytes()) ? ", allocates less" : "";
        return List.of(
                older.name(),
                ratio.standing(tolerated) + bytes,
                Numbers.time(older.time().value()),
                Numbers.time(newer.time().value()),
                Numbers.ratio(ratio.value()),
                Numbers.interval(ratio, Numbers::ratio),
                Numbers.bytes(older.bytes()),
                Numbers.bytes(newer.bytes()));
    }
}
