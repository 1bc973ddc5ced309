package dev.gridgames.bench.report;

import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.data.SavedRun;
import dev.gridgames.bench.report.Page.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The part of a report that says whether the run passed, and if not, which rows failed and why. */
final class Verdicts {
    private final Run run;
    private final Optional<GateResult> gate;

    Verdicts(SavedRun saved) {
        this.run = saved.run();
        this.gate = saved.gate();
    }

    boolean passed() {
        return run.failures().isEmpty() && gate.map(GateResult::passed).orElse(true);
    }

    void addTo(Page page) {
        if (!run.failures().isEmpty()) {
            page.banner(
                    Tone.BAD,
                    "FAILED: " + Numbers.count(run.failures().size(), "row") + " gave a wrong answer or no answer.");
        }
        gate.ifPresent(result -> page.banner(
                !result.passed() ? Tone.BAD : result.summary().startsWith("Timing was not") ? Tone.WARY : Tone.GOOD,
                result.summary()));
        List<String> named = new ArrayList<>();
        for (Entry entry : entries()) {
            if (entry.verdict().fails(true)) {
                named.add(entry.name());
                page.text(entry.name() + ": " + entry.verdict() + ": " + entry.note() + ".")
                        .command(entry.rerun());
            }
        }
        run.failures().stream()
                .filter(row -> !named.contains(row.name()))
                .forEach(row -> page.text(row.name() + ": " + row.failure() + "."));
        if (!passed() && gate.isPresent()) {
            HeadToHead.byWorkload(run)
                    .forEach(profiles -> HeadToHead.causes(profiles).forEach(page::text));
        }
    }

    void addChangesTo(Page page) {
        List<String> changes = gate.map(GateResult::changes).orElse(List.of());
        if (!changes.isEmpty()) {
            page.heading(2, "Changes to the library since the baseline").list(changes);
        }
    }

    /** Returns the rows on which the baseline was timed, or could not be. */
    Table table() {
        return Table.of(
                List.of(
                        "Row",
                        "Verdict",
                        "Old time",
                        "New time",
                        "New over old",
                        "Interval",
                        "Pairs",
                        "Old bytes",
                        "New bytes"),
                entries().stream()
                        .filter(entry -> entry.verdict() != Verdict.SAME_CODE)
                        .map(entry -> List.of(
                                entry.name(),
                                entry.verdict().toString(),
                                Numbers.time(entry.baselineNanos()),
                                Numbers.time(entry.currentNanos()),
                                entry.ratio() == null
                                        ? Numbers.NONE
                                        : Numbers.ratio(entry.ratio().value()),
                                entry.ratio() == null ? Numbers.NONE : Numbers.interval(entry.ratio(), Numbers::ratio),
                                Integer.toString(entry.pairs()),
                                Numbers.bytes(entry.baselineBytes()),
                                Numbers.bytes(entry.currentBytes())))
                        .toList());
    }

    private List<Entry> entries() {
        return gate.map(GateResult::benchmarks).orElse(List.of());
    }
}
