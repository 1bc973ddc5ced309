package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.data.SavedRun;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Two saved runs side by side. Their forks were not neighbours, so this is no gate. */
public final class Comparison {
    private Comparison() {}

    /** {@code tolerance} is the difference, in percent, within which two times count as the same. */
    public static String markdown(SavedRun before, SavedRun after, double tolerance) {
        Map<String, Row> unmatched = new LinkedHashMap<>();
        after.allRows().stream().filter(row -> !row.forks().isEmpty()).forEach(row -> unmatched.put(name(row), row));
        List<List<String>> rows = new ArrayList<>();
        for (Row older : before.allRows()) {
            if (!older.forks().isEmpty()) {
                Row newer = unmatched.remove(name(older));
                rows.add(
                        newer == null ? untimed(older, "only in the old run") : row(older, newer, 1 + tolerance / 100));
            }
        }
        unmatched.values().forEach(newer -> rows.add(untimed(newer, "only in the new run")));
        Stream<String> verdicts = rows.stream().map(row -> row.get(1));
        String summary = Numbers.tally(verdicts, "; ");
        Map<String, String> newFacts = new Report(after).facts();
        return new Page()
                .heading(1, "Unpaired comparison")
                .banner(
                        Page.Tone.PLAIN,
                        "Rows by verdict, tolerating " + Numbers.plain(tolerance) + "%: " + summary + ".")
                .text(
                        "The two runs were made at different times, so a difference may come from the machine's state and not from the code. "
                                + machines(before.run().machine(), after.run().machine()))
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
                        rows))
                .table(Table.of(
                        List.of("Run", "Old", "New"),
                        new Report(before)
                                .facts().entrySet().stream()
                                        .map(fact ->
                                                List.of(fact.getKey(), fact.getValue(), newFacts.get(fact.getKey())))
                                        .toList()))
                .markdown();
    }

    private static String machines(Run.@Nullable Machine before, Run.@Nullable Machine after) {
        if (before == null || after == null) {
            return "A run does not record its machine, so the machines may differ.";
        }
        return before.equals(after)
                ? "Both runs are from the same kind of machine."
                : "The machines differ, so these ratios say little about the code or the JDK.";
    }

    private static List<String> row(Row older, Row newer, double tolerated) {
        if (!older.isTimed() || !newer.isTimed()) {
            return untimed(older, "no time to compare");
        }
        Estimate ratio = Estimate.unpaired(Fork.nanos(newer.forks()), Fork.nanos(older.forks()));
        String bytes = Fork.isRise(older.bytes(), newer.bytes())
                ? ", allocates more"
                : Fork.isRise(newer.bytes(), older.bytes()) ? ", allocates less" : "";
        return List.of(
                name(older),
                ratio.standing(tolerated) + bytes,
                Numbers.time(older.time().value()),
                Numbers.time(newer.time().value()),
                Numbers.ratio(ratio.value()),
                Numbers.interval(ratio, Numbers::ratio),
                Numbers.bytes(older.bytes()),
                Numbers.bytes(newer.bytes()));
    }

    private static List<String> untimed(Row row, String verdict) {
        return Stream.concat(Stream.of(name(row), verdict), Collections.nCopies(6, Numbers.NONE).stream())
                .toList();
    }

    private static String name(Row row) {
        return row.contender().isEmpty() ? row.workload() : row.name();
    }
}
