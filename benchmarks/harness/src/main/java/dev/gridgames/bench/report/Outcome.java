package dev.gridgames.bench.report;

import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.report.Page.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Whether a run passed, what it did not compare, and if it failed, why. */
record Outcome(Run run) {
    /** More rows than this in full would push the first off the screen. */
    private static final int MOST_IN_FULL = 3;

    private static final int MOST_NAMED = 12;

    /** The summary opens a page, and closes the console, whose last line is the one that is read. */
    Page page(boolean summaryFirst) {
        GateResult gate = run.gate;
        List<Row> failures = new ArrayList<>(run.failures());
        Page page = new Page();
        if (gate != null) {
            Page summary = new Page()
                    .banner(!gate.passed() ? Tone.BAD : gate.compared() ? Tone.GOOD : Tone.WARY, gate.summary());
            page.add(summaryFirst ? summary : new Page()).add(rows(gate));
            gate.remarks().forEach(page::text);
            page.add(summaryFirst ? new Page() : summary);
            failures.removeIf(row -> gate.benchmarks().stream().anyMatch(entry -> entry.name.equals(row.name())));
        }
        if (!failures.isEmpty()) {
            page.banner(
                    Tone.BAD,
                    "FAILED: " + Numbers.count(failures.size(), "row") + " gave a wrong answer or no answer.");
            failures.forEach(row -> page.text(row.name() + ": " + row.failure + "."));
        }
        return page;
    }

    /** Returns the figures of the rows that have one of some verdicts. */
    Table figures(Predicate<Verdict> shown) {
        List<List<String>> lines = new ArrayList<>();
        for (Entry entry : run.gate == null ? List.<Entry>of() : run.gate.benchmarks()) {
            if (entry.ratio != null && shown.test(entry.verdict)) {
                lines.add(List.of(
                        entry.name + (entry.member.isEmpty() ? "" : ":" + entry.member),
                        entry.verdict.toString(),
                        Numbers.ratio(entry.ratio),
                        Numbers.percent(entry.tolerance / 100),
                        Integer.toString(entry.pairs),
                        Numbers.time(entry.baselineNanos) + " to " + Numbers.time(entry.currentNanos),
                        entry.baselineBytes == null
                                ? ""
                                : Numbers.bytes(entry.baselineBytes) + " to " + Numbers.bytes(entry.currentBytes)));
            }
        }
        return Table.of(
                List.of(
                        "Row",
                        "Verdict",
                        "New over old (95% interval)",
                        "Tolerance",
                        "Pairs of forks",
                        "Time",
                        "Allocates"),
                lines);
    }

    private static Page rows(GateResult gate) {
        Page page = new Page();
        Map<Verdict, List<String>> brief = new TreeMap<>();
        int losses = 0;
        for (Entry entry : gate.benchmarks()) {
            boolean inFull = entry.verdict.isLoss()
                    ? ++losses <= MOST_IN_FULL
                    : entry.verdict.compareTo(Verdict.NOT_COMPARED) <= 0;
            if (inFull) {
                page.text(entry.name + ": " + entry.verdict + ": " + entry.explanation() + ".")
                        .list(entry.causes)
                        .command(entry.verdict.isLoss() ? entry.rerun : "");
            } else if (entry.verdict.compareTo(Verdict.INCONCLUSIVE) <= 0) {
                brief.computeIfAbsent(entry.verdict, unused -> new ArrayList<>())
                        .add(entry.name + figure(entry));
            }
        }
        brief.forEach((verdict, names) -> page.text(heading(verdict) + ": "
                + Numbers.some(names, verdict == Verdict.INCONCLUSIVE ? MOST_NAMED : names.size()) + "."));
        return page;
    }

    private static String figure(Entry entry) {
        if (entry.ratio == null) {
            return "";
        }
        return entry.verdict == Verdict.INCONCLUSIVE
                ? " (up to " + Numbers.ratio(entry.ratio.high()) + ")"
                : " (" + Numbers.ratio(entry.ratio.value()) + ")";
    }

    private static String heading(Verdict verdict) {
        return switch (verdict) {
            case GONE -> "Gone since the baseline, and so not compared";
            case NEW -> "New since the baseline, and so not compared";
            case INCONCLUSIVE -> "Inconclusive";
            default -> "Also failed, as '" + verdict + "'";
        };
    }
}
