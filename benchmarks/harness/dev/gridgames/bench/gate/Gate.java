package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Profile;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Builds;
import dev.gridgames.bench.process.Git;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.ProgramTimer;
import dev.gridgames.bench.run.Timer;
import dev.gridgames.suite.Roster;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Times the rows of a run again beside the baseline's code, wherever the two may differ. Stored timings carry between neither machines nor minutes. */
public final class Gate {
    private static final int MOST_PROFILED = 2;

    /** A command starts more slowly from a larger jar, though it runs the same code. */
    private static final double SAME_SIZE = 0.02;

    private final Bench bench;
    private final Builds builds;
    private final Baseline baseline;
    private final Controls controls;
    private final Optional<Build> old;
    private final List<Trial> trials = new ArrayList<>();

    /**
     * The user's choices.
     *
     * @param tolerance the slowdown allowed on every row, in percent, or 0 to leave each row its own
     * @param always whether to time the baseline even on rows whose code has not changed
     * @param strict whether it is a failure that a row, or the run, could not be judged
     */
    public record Controls(double tolerance, boolean always, boolean strict) {}

    /** Builds the baseline at once, so that it cannot fail after the timing. */
    public Gate(Bench bench, Builds builds, Baseline baseline, Controls controls) throws IOException {
        this.bench = bench;
        this.builds = builds;
        this.baseline = baseline;
        this.controls = controls;
        this.old = baseline.problem().isEmpty() ? Optional.of(baseline.build(builds)) : Optional.empty();
    }

    /** Judges the rows that the run has timed. {@code rerun} gives the command for one row alone. */
    public GateResult run(Roster roster, UnaryOperator<String> rerun) throws IOException {
        if (old.isEmpty()) {
            return new GateResult(
                    Disk.FORMAT,
                    !controls.strict,
                    false,
                    "Timing was not compared: " + baseline.problem(),
                    List.of(),
                    List.of());
        }
        List<Entry> entries = withAccepted(compare(old.get(), bench.timers, roster), roster).stream()
                .map(entry ->
                        entry.as(entry.verdict(), entry.note(), entry.pairs() > 0 ? rerun.apply(entry.name()) : ""))
                .sorted(Comparator.comparing(Entry::verdict))
                .toList();
        profileWorst(entries);
        boolean compared = entries.stream()
                .anyMatch(entry -> entry.verdict() != Verdict.NOT_COMPARED && entry.verdict() != Verdict.NEW);
        boolean passed = entries.stream().noneMatch(entry -> entry.verdict().fails(controls.strict))
                && (compared || !controls.strict);
        String summary = entries.stream().allMatch(entry -> entry.verdict() == Verdict.SAME_CODE)
                ? "The gate passed: no row runs code that differs from the baseline " + baseline.name() + "."
                : (!passed
                                ? "The gate FAILED against"
                                : compared ? "The gate passed against" : "No row could be compared with")
                        + " the baseline " + baseline.name() + ". Rows by verdict: "
                        + Numbers.tally(entries.stream().map(Entry::verdict), ", ") + ".";
        return new GateResult(
                Disk.FORMAT,
                passed,
                compared,
                summary,
                entries,
                passed ? List.of() : baseline.changes(new Git(bench.home.project())));
    }

    private List<Entry> compare(Build before, List<Timer> timers, Roster roster) throws IOException {
        boolean identical = builds.packaged.differences(before).isEmpty();
        Set<String> solvers = solvers(roster);
        Set<String> oldSolvers = identical ? solvers : solvers(before.roster(List.of()));
        List<Entry> entries = new ArrayList<>();
        oldSolvers.stream()
                .filter(solver -> !solvers.contains(solver))
                .forEach(solver -> entries.add(Entry.untimed(
                        solver, Verdict.ERROR, "the solver has vanished. If that is intended: " + Baseline.ACCEPT)));
        Optional<Build> wired =
                identical ? Optional.empty() : Tripwires.lay(before, builds.packaged, bench.home.newFolder("wired"));
        boolean resized =
                Math.abs(Files.size(before.library()) / (double) Files.size(builds.packaged.library()) - 1) > SAME_SIZE;
        Predicate<Timer> isReached = timer -> (resized && timer instanceof ProgramTimer)
                || (!identical
                        && wired.map(build -> !timer.on(build).tryOut().isLive())
                                .orElse(true));
        if (!identical) {
            System.out.println("Finding the rows that the changes reach");
        }
        // Nothing is timed yet, so every core can help.
        Map<Timer, Optional<Entry>> untimed = timers.parallelStream()
                .collect(Collectors.toMap(timer -> timer, timer -> {
                    Row row = timer.row();
                    String solver = row.group() + "/" + row.contender();
                    if (!row.failure().isEmpty()) {
                        return Optional.of(Entry.untimed(row.name(), Verdict.ERROR, row.failure()));
                    }
                    if (!row.refusal().isEmpty()) {
                        return Optional.of(Entry.untimed(
                                        row.name(),
                                        Verdict.ERROR,
                                        "it refuses what the baseline took (" + row.refusal()
                                                + "). If that is intended: " + Baseline.ACCEPT))
                                .filter(lost ->
                                        !identical && timer.on(before).tryOut().isLive());
                    }
                    if (solvers.contains(solver) && !oldSolvers.contains(solver)) {
                        return Optional.of(Entry.untimed(row.name(), Verdict.NEW, "the baseline lacks the solver"));
                    }
                    return Optional.of(Entry.untimed(row.name(), Verdict.SAME_CODE, ""))
                            .filter(same -> !controls.always && timer.handicap == 1 && !isReached.test(timer));
                }));
        List<Trial> open = new ArrayList<>();
        for (Timer timer : timers) {
            untimed.get(timer).ifPresent(entries::add);
            if (untimed.get(timer).isEmpty() && timer.row().isLive()) {
                open.add(Trial.of(timer, before, builds.packaged, controls.tolerance, bench.host));
            }
        }
        bench.run(
                "Timing " + Numbers.count(open.size(), "row") + " beside the baseline",
                open.stream().map(Trial::heat).toList());
        open.forEach(trial -> entries.add(trial.entry()));
        trials.addAll(open);
        return entries;
    }

    /** A row that fails against an older revision, but not against a baseline that was accepted since, has been accepted. */
    private List<Entry> withAccepted(List<Entry> entries, Roster roster) throws IOException {
        Set<String> failed = entries.stream()
                .filter(entry -> entry.verdict().fails(controls.strict))
                .map(Entry::name)
                .collect(Collectors.toSet());
        Optional<Baseline> accepted = failed.isEmpty() ? Optional.empty() : baseline.acceptedSince(bench.home);
        if (accepted.isEmpty()) {
            return entries;
        }
        compare(
                        accepted.get().build(builds),
                        bench.timers.stream()
                                .filter(timer -> failed.contains(timer.row().name()))
                                .toList(),
                        roster)
                .stream()
                .filter(entry -> entry.verdict().fails(controls.strict))
                .forEach(entry -> failed.remove(entry.name()));
        return entries.stream()
                .map(entry -> failed.contains(entry.name())
                        ? entry.as(
                                Verdict.ACCEPTED,
                                entry.note().replace(". If that is intended: " + Baseline.ACCEPT, "")
                                        + ". That was accepted with the baseline "
                                        + accepted.get().name(),
                                "")
                        : entry)
                .toList();
    }

    /** Profiles both builds on the rows that slowed most, which shows the method to blame. */
    private void profileWorst(List<Entry> entries) throws IOException {
        for (Entry worst : entries.stream()
                .filter(entry -> entry.verdict().fails(false) && entry.ratio() != null)
                .sorted(Comparator.comparingDouble(entry -> -entry.ratio().value()))
                .limit(MOST_PROFILED)
                .toList()) {
            Trial trial = trials.stream()
                    .filter(each -> each.current().row().name().equals(worst.name()))
                    .findFirst()
                    .orElseThrow();
            bench.profile(trial.baseline(), trial.current().row().contender() + Profile.IN_BASELINE);
            bench.profile(trial.current(), trial.current().row().contender());
        }
    }

    private static Set<String> solvers(Roster roster) {
        return roster.solvers().stream()
                .map(solver -> solver.game() + "/" + solver.name())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
