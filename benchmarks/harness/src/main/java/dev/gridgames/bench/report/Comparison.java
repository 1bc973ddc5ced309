package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.process.Shell;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Two saved runs side by side. Their forks were not neighbours, so this is no gate. */
public final class Comparison {
    private static final List<String> HEADINGS =
            List.of("Row", "Verdict", "Old time", "New time", "New over old", "95% interval", "Old bytes", "New bytes");

    private Comparison() {}

    /** {@code tolerance} is the difference, in percent, within which two times count as the same. */
    public static String markdown(Run before, Run after, double tolerance) {
        Map<String, Row> older = timed(before);
        Map<String, Row> newer = timed(after);
        List<List<String>> lines = new ArrayList<>();
        Set<String> changes = new LinkedHashSet<>();
        for (Row old : older.values()) {
            Row now = newer.get(old.name());
            if (now != null) {
                lines.add(line(old, now, 1 + tolerance / 100));
                changes.add(change("flags", old.flags, now.flags));
                changes.add(change("JDK", old.jdk, now.jdk));
            }
        }
        Page page = new Page().title("Unpaired comparison");
        changes.stream().filter(change -> !change.isEmpty()).forEach(change -> page.banner(Page.Tone.WARY, change));
        Stream<String> verdicts = lines.stream().map(line -> line.get(1));
        failures("old", before, page);
        failures("new", after, page);
        String tally = lines.isEmpty() ? "none is in both runs" : Numbers.tally(verdicts, "; ");
        page.text("Rows by verdict, tolerating " + Numbers.plain(tolerance) + "%: " + tally + ".");
        page.text("The two runs were made at different times, so a difference may come from the machine's state "
                + "and not from the code. " + machines(before.machine, after.machine));
        page.table(Table.of(HEADINGS, lines)).text(only("old", older, after)).text(only("new", newer, before));
        List<List<String>> facts = new ArrayList<>();
        Report.facts(before)
                .forEach((name, old) ->
                        facts.add(List.of(name, old, Report.facts(after).get(name))));
        return page.table(Table.of(List.of("Run", "Old", "New"), facts)).markdown();
    }

    private static void failures(String which, Run run, Page page) {
        run.failures()
                .forEach(row -> page.banner(
                        Page.Tone.BAD, row.name() + " FAILED in the " + which + " run: " + row.failure + "."));
    }

    private static Map<String, Row> timed(Run run) {
        Map<String, Row> rows = new LinkedHashMap<>();
        run.rows.stream().filter(Row::isTimed).forEach(row -> rows.put(row.name(), row));
        return rows;
    }

    private static String change(String what, String before, String after) {
        boolean same = Set.copyOf(Shell.split(before)).equals(Set.copyOf(Shell.split(after)));
        return same ? "" : "The " + what + " changed from '" + before + "' to '" + after + "', which can move a time.";
    }

    /** A workload that the other run lacks altogether is named once. */
    private static String only(String which, Map<String, Row> rows, Run other) {
        Set<String> names = new LinkedHashSet<>();
        for (Row row : rows.values()) {
            boolean shared = other.rows.stream().anyMatch(each -> each.workload.equals(row.workload));
            names.add(shared ? row.name() : row.workload);
        }
        other.rows.stream()
                .filter(row -> row.isTimed() || !row.failure.isEmpty())
                .map(Row::name)
                .forEach(names::remove);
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
        // Runs with batches of different sizes are compared by the call.
        double batches = (double) older.batch() / newer.batch();
        Estimate whole = newer.over(older);
        Estimate ratio = new Estimate(whole.value() * batches, whole.low() * batches, whole.high() * batches);
        double newBytes = newer.bytes() * batches;
        String more = Fork.isRise(older.bytes(), newBytes) ? ", allocates more" : "";
        String less = Fork.isRise(newBytes, older.bytes()) ? ", allocates less" : "";
        return List.of(
                older.name(),
                ratio.standing(tolerated) + more + less,
                Numbers.time(older.nanos()),
                Numbers.time(newer.nanos() * batches),
                Numbers.ratio(ratio.value()),
                Numbers.interval(ratio, Numbers::ratio),
                Numbers.bytes(older.bytes()),
                Numbers.bytes(newBytes));
    }
}
