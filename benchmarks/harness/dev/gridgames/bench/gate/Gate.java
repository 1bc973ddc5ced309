package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.ProgramTimer;
import dev.gridgames.bench.run.Timer;
import dev.gridgames.suite.Roster;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Times the rows of a run again beside the baseline's code, wherever the two may differ. */
public final class Gate {
    private static final int MOST_PROFILED = 2;

    /** A command starts more slowly from a larger jar, though it runs the same code. */
    private static final double SAME_SIZE = 0.02;

    private final Bench bench;
    private final Baseline baseline;
    private final Controls controls;
    private final Optional<Build> old;
    private final Map<String, Trial> trials = new HashMap<>();

    /**
     * The user's choices.
     *
     * @param tolerance the slowdown allowed on every row, in percent, or 0 to leave each row its own
     * @param always whether to time the baseline even on rows whose code has not changed
     * @param strict whether it is a failure that a row, or the run, could not be judged
     */
    public record Controls(double tolerance, boolean always, boolean strict) {}

    /** Builds the baseline at once, so that it cannot fail after the timing. */
    public Gate(Bench bench, Baseline baseline, Controls controls) throws IOException {
        this.bench = bench;
        this.baseline = baseline;
        this.controls = controls;
        this.old = baseline.problem().isEmpty() ? Optional.of(baseline.build(bench.builds)) : Optional.empty();
    }

    /** Judges the rows that the run has timed. {@code rerun} gives the command for one row alone. */
    public GateResult run(Roster roster, UnaryOperator<String> rerun) throws IOException {
        if (old.isEmpty()) {
            String summary = "Timing was not compared: " + baseline.problem();
            return new GateResult(Disk.FORMAT, !controls.strict, false, summary, List.of(), List.of());
        }
        List<Entry> entries = compare(old.get(), bench.timers, roster);
        excuseWhatWasAccepted(failing(entries), roster);
        entries.sort(Comparator.comparing(entry -> entry.verdict));
        entries.forEach(entry -> entry.rerun = entry.pairs > 0 ? rerun.apply(entry.name) : "");
        profileWorst(failing(entries));
        List<Verdict> verdicts = entries.stream().map(entry -> entry.verdict).toList();
        boolean compared = !Set.of(Verdict.NOT_COMPARED, Verdict.NEW).containsAll(verdicts);
        boolean passed = failing(entries).isEmpty() && (compared || !controls.strict);
        String outcome = !passed
                ? "The gate FAILED against"
                : compared ? "The gate passed against" : "No row could be compared with";
        String summary = Set.of(Verdict.SAME_CODE).containsAll(verdicts)
                ? "The gate passed: no row runs code that differs from the baseline " + baseline.name() + "."
                : outcome + " the baseline " + baseline.name() + ". Rows by verdict: "
                        + Numbers.tally(verdicts.stream(), ", ") + ".";
        List<String> changes = passed ? List.of() : baseline.changes(bench.home.git());
        return new GateResult(Disk.FORMAT, passed, compared, summary, entries, changes);
    }

    private List<Entry> compare(Build before, List<Timer> timers, Roster roster) throws IOException {
        boolean identical = bench.builds.packaged.differences(before).isEmpty();
        Set<String> solvers = names(roster);
        Set<String> oldSolvers = identical ? solvers : names(before.roster(List.of()));
        List<Entry> entries = new ArrayList<>();
        for (String solver : oldSolvers) {
            if (!solvers.contains(solver)) {
                entries.add(new Entry(solver, Verdict.ERROR, "the solver has vanished"));
            }
        }
        // Nothing is being timed, so every core can help.
        Predicate<Timer> reach = identical ? timer -> false : reach(before);
        Set<Timer> reached = timers.parallelStream().filter(reach).collect(Collectors.toSet());
        List<Trial> open = new ArrayList<>();
        for (Timer timer : timers) {
            Row row = timer.row;
            String solver = row.group() + "/" + row.contender;
            if (!row.failure.isEmpty()) {
                entries.add(new Entry(row.name(), Verdict.ERROR, row.failure));
            } else if (!row.refusal.isEmpty()) {
                if (reached.contains(timer)) {
                    entries.add(
                            new Entry(row.name(), Verdict.ERROR, "it refuses what the baseline took: " + row.refusal));
                }
            } else if (solvers.contains(solver) && !oldSolvers.contains(solver)) {
                entries.add(new Entry(row.name(), Verdict.NEW, "the baseline lacks the solver"));
            } else if (reached.contains(timer) || controls.always || timer.handicap != 1) {
                open.add(Trial.of(timer, bench, before, controls.tolerance));
                trials.putIfAbsent(row.name(), open.get(open.size() - 1));
            } else {
                entries.add(new Entry(row.name(), Verdict.SAME_CODE, ""));
            }
        }
        bench.time(
                Numbers.count(open.size(), "row") + " beside the baseline",
                open.stream().map(Trial::heat).toList());
        open.forEach(trial -> entries.add(verdict(trial, before)));
        return entries;
    }

    /** Steady forks may all follow a poor plan that users never meet, so ordinary ones can clear a row that they fail. */
    private Entry verdict(Trial steady, Build before) {
        Entry entry = steady.entry();
        if (entry.ratio == null || !entry.verdict.fails(false) || steady.current() instanceof ProgramTimer) {
            return entry;
        }
        Trial ordinary = Trial.of(steady.current(), bench, before, steady.tolerance());
        bench.time(entry.name + " again, on ordinary forks", List.of(ordinary.secondOpinion()));
        return ordinary.passes() ? ordinary.entry() : entry;
    }

    /** Returns whether a row runs changed code, or refuses what the baseline takes. */
    private Predicate<Timer> reach(Build before) throws IOException {
        System.out.println("Finding the rows that the changes reach");
        Build now = bench.builds.packaged;
        Optional<Build> wired = Tripwires.lay(before, now, bench.home.newFolder("wired"));
        boolean resized = Math.abs(Files.size(before.library()) / (double) Files.size(now.library()) - 1) > SAME_SIZE;
        return timer -> {
            if (!timer.row.isLive()) {
                return timer.row.failure.isEmpty() && timer.on(before).tryOut();
            }
            return wired.isEmpty()
                    || (resized && timer instanceof ProgramTimer)
                    || !timer.on(wired.get()).tryOut();
        };
    }

    /** A row that fails against an older revision, but not against a baseline that was accepted since, passes. */
    private void excuseWhatWasAccepted(List<Entry> failing, Roster roster) throws IOException {
        Optional<Baseline> accepted = failing.isEmpty() ? Optional.empty() : baseline.acceptedSince(bench.home);
        if (accepted.isPresent()) {
            List<Timer> timers = new ArrayList<>(bench.timers);
            timers.removeIf(timer -> failing.stream().noneMatch(entry -> entry.name.equals(timer.row.name())));
            for (Entry still : failing(compare(accepted.get().build(bench.builds), timers, roster))) {
                failing.removeIf(entry -> entry.name.equals(still.name));
            }
            for (Entry entry : failing) {
                entry.note = entry.explanation() + ". That was accepted with the baseline "
                        + accepted.get().name();
                entry.verdict = Verdict.ACCEPTED;
            }
        }
    }

    /** Profiles both builds on the rows that slowed most, which shows the method to blame. */
    private void profileWorst(List<Entry> failing) throws IOException {
        failing.removeIf(entry -> entry.ratio == null || entry.verdict == Verdict.INCONCLUSIVE);
        failing.sort(Comparator.comparingDouble(entry -> -entry.ratio.value()));
        for (Entry worst : failing.subList(0, Math.min(MOST_PROFILED, failing.size()))) {
            bench.profile(trials.get(worst.name).baseline());
            bench.profile(trials.get(worst.name).current());
        }
    }

    private List<Entry> failing(List<Entry> entries) {
        List<Entry> failing = new ArrayList<>(entries);
        failing.removeIf(entry -> !entry.verdict.fails(controls.strict));
        return failing;
    }

    private static Set<String> names(Roster roster) {
        Set<String> names = new LinkedHashSet<>();
        roster.entries().forEach(entry -> names.add(entry.game() + "/" + entry.name()));
        return names;
    }
}
