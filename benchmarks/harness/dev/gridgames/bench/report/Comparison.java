package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.SavedRun;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Two saved runs side by side. Their forks were not neighbours, so this is no gate. */
public final class Comparison {
    private Comparison() {}

    public static String markdown(SavedRun before, SavedRun after) {
        return Templates.fill(
                "comparison.md",
                Map.of("machines", machines(before, after), "runs", runs(before, after), "rows", rows(before, after)));
    }

    private static String machines(SavedRun before, SavedRun after) {
        if (before.info().isEmpty() || after.info().isEmpty()) {
            return "A run does not record its machine, so the machines may differ.";
        }
        return before.info().get().machine().equals(after.info().get().machine())
                ? "Both runs are from the same kind of machine."
                : "The machines differ, so these ratios say little about the code or the JDK.";
    }

    private static Table runs(SavedRun before, SavedRun after) {
        Map<String, String> older = facts(before);
        Map<String, String> newer = facts(after);
        Map<String, String> either = new LinkedHashMap<>(older);
        either.putAll(newer);
        return new Table(
                List.of("Run", "Old", "New"),
                either.keySet().stream()
                        .map(name -> List.of(
                                name, older.getOrDefault(name, Numbers.NONE), newer.getOrDefault(name, Numbers.NONE)))
                        .toList());
    }

    private static Map<String, String> facts(SavedRun run) {
        Map<String, String> facts = new LinkedHashMap<>();
        new Report(run).facts().forEach(fact -> facts.put(fact.name(), fact.value()));
        return facts;
    }

    private static Table rows(SavedRun before, SavedRun after) {
        Map<String, Row> unmatched = new LinkedHashMap<>();
        after.rows().forEach(row -> unmatched.put(row.identity(), row));
        List<List<String>> rows = new ArrayList<>();
        for (Row older : before.rows()) {
            Row newer = unmatched.remove(older.identity());
            rows.add(newer == null ? List.of(older.identity(), "only in the old run") : row(older, newer));
        }
        unmatched.keySet().forEach(identity -> rows.add(List.of(identity, "only in the new run")));
        return new Table(List.of("Benchmark", "Old", "New", "New / old", "95% interval", "Reads as"), rows);
    }

    private static List<String> row(Row older, Row newer) {
        if (!older.isTimed() || !newer.isTimed()) {
            return List.of(older.identity(), "no time to compare");
        }
        Estimate ratio = Estimate.ratio(newer.forkNanos(), older.forkNanos());
        return List.of(
                older.identity(),
                Numbers.time(Estimate.of(older.forkNanos()).value()),
                Numbers.time(Estimate.of(newer.forkNanos()).value()),
                Numbers.ratio(ratio.value()),
                Numbers.interval(ratio, Numbers::ratio),
                !ratio.hasInterval()
                        ? "too few forks"
                        : ratio.isTie() ? "tie" : ratio.value() < 1 ? "faster" : "slower");
    }
}
