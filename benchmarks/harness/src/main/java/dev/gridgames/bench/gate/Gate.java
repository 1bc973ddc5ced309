package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.plan.Rows;
import dev.gridgames.bench.plan.Suites;
import dev.gridgames.bench.process.Benchmarks;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Project;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.Lineup;
import dev.gridgames.bench.run.Timer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Times the rows of a run, beside the baseline's code wherever the two may differ, and says whether the build passes. */
public final class Gate {
    /** Errors come first, and then the losses by size, whatever their verdict. */
    static final Comparator<Entry> GRAVEST_FIRST = Comparator.comparing((Entry entry) -> entry.verdict != Verdict.ERROR)
            .thenComparing(entry -> -entry.loss())
            .thenComparing(entry -> entry.verdict);

    private static final int FILES_NAMED = 3;

    private final Bench bench;
    private final Suites suites;
    private final Baseline baseline;
    private final Controls controls;
    private Optional<Build> old = Optional.empty();
    private String problem;

    /**
     * The user's choices.
     *
     * @param tolerance the slowdown allowed on every row, in percent, or 0 to leave each row its own
     * @param always whether to time the baseline even on rows whose code has not changed
     * @param strict whether it is a failure that a row, or the run, could not be judged
     * @param timeLimit the time for more pairs, once every row has had its first
     * @param everyRow whether even an optional row is timed when no change reaches it
     * @param fewestForks those of a row that does not state its own
     */
    public record Controls(
            double tolerance,
            boolean always,
            boolean strict,
            Optional<Duration> timeLimit,
            boolean everyRow,
            int fewestForks) {}

    /** Builds the baseline at once, so that the user need not wait for the timing to hear that it cannot be built. */
    public Gate(Bench bench, Suites suites, Baseline baseline, Controls controls) throws IOException {
        this.bench = bench;
        this.suites = suites;
        this.baseline = baseline;
        this.controls = controls;
        problem = baseline.problem();
        try {
            old = problem.isEmpty() ? Optional.of(baseline.build(bench.builds)) : old;
        } catch (BenchException broken) {
            problem = broken.getMessage() + " To accept this commit in its place, run: "
                    + Baseline.acceptCommand(bench.home);
        }
        if (old.isEmpty()) {
            System.out.println("Nothing can be compared: " + problem);
        }
    }

    /** Returns whether the run may time optional rows. */
    public boolean needsOptionalRows() throws IOException {
        return controls.everyRow
                || (old.isPresent()
                        && !bench.builds.workingTree().code().isSameAs(old.get().code()));
    }

    /**
     * Times and judges the run's rows.
     *
     * @param included whether the user has asked for a row of some name
     * @param rerun gives the command for one row alone
     */
    public GateResult run(Predicate<String> included, UnaryOperator<String> rerun) throws IOException {
        if (old.isEmpty()) {
            time(timer -> Optional.empty());
            boolean passed = !controls.strict && !bench.home.git().isCheckout();
            String summary = passed
                    ? "Nothing was compared, since this copy has no git history."
                    : "The gate FAILED, since nothing was compared: " + problem;
            return result(passed, false, summary, List.of(), List.of());
        }
        List<String> remarks = new ArrayList<>(baseline.remark().isEmpty() ? List.of() : List.of(baseline.remark()));
        List<Entry> entries = new ArrayList<>(gone(baseline, old.get(), included, remarks));
        BuildComparison comparison = new BuildComparison(bench, old.get(), bench.timers, controls);
        time(comparison::lineup);
        entries.addAll(comparison.settle());
        excuseWhatWasAccepted(entries, included);
        entries.sort(GRAVEST_FIRST);
        entries.forEach(entry -> entry.rerun = entry.pairs > 0 ? rerun.apply(entry.name) : "");
        comparison.explain(entries);
        return conclude(entries, remarks);
    }

    private void time(Function<Timer, Optional<Lineup>> paired) {
        bench.timers.removeIf(timer -> timer.entrant.optional()
                && !controls.everyRow
                && paired.apply(timer).isEmpty());
        List<Timer> live =
                bench.timers.stream().filter(timer -> timer.row.isLive()).toList();
        long beside =
                live.stream().flatMap(timer -> paired.apply(timer).stream()).count();
        bench.time(
                Numbers.count(live.size(), "row") + (beside == 0 ? "" : ", " + beside + " of them beside the baseline"),
                live.stream()
                        .map(timer -> paired.apply(timer)
                                .orElseGet(() -> Lineup.of(List.of(timer), timer.forksWanted(controls.fewestForks))))
                        .toList());
    }

    private GateResult conclude(List<Entry> entries, List<String> remarks) throws IOException {
        List<Verdict> verdicts = entries.stream().map(entry -> entry.verdict).toList();
        boolean compared =
                !Set.of(Verdict.NOT_COMPARED, Verdict.NEW, Verdict.GONE).containsAll(verdicts);
        boolean failed = verdicts.stream().anyMatch(verdict -> verdict.fails(controls.strict));
        // A row that is new has nothing to be compared with. One that the baseline cannot run should have had.
        boolean passed = !failed && (compared || !(controls.strict || verdicts.contains(Verdict.NOT_COMPARED)));
        String outcome = compared
                ? (passed ? "The gate passed" : "The gate FAILED") + " against"
                : (passed ? "Nothing" : "The gate FAILED, since nothing") + " could be compared with";
        String summary = Set.of(Verdict.SAME_CODE).containsAll(verdicts) && compared
                ? "The gate passed: no row runs any of the project's code that differs from the baseline "
                        + baseline.name() + "."
                : outcome + " the baseline " + baseline.name() + ". Rows by verdict: "
                        + Numbers.tally(verdicts.stream(), ", ") + ".";
        if (verdicts.contains(Verdict.MAY_BE_FAR_SLOWER)) {
            remarks.add(
                    "A row that may be far slower needs more pairs. Allow more seconds with -Dbench.timeLimit, or use a quieter machine.");
        }
        // No baseline excuses a wrong answer or a crash.
        if (!passed && bench.timers.stream().allMatch(timer -> timer.row.failure.isEmpty())) {
            remarks.add("If that is intended, commit it and run: " + Baseline.acceptCommand(bench.home));
        }
        return result(passed, compared, summary, entries, remarks);
    }

    private GateResult result(
            boolean passed, boolean compared, String summary, List<Entry> entries, List<String> remarks)
            throws IOException {
        List<String> sources = bench.home.project().codeSources().paths();
        List<String> changes = passed ? List.of() : baseline.changes(bench.home.git(), sources);
        return new GateResult(
                Disk.FORMAT,
                passed,
                compared,
                summary,
                entries,
                changes,
                remarks,
                Project.Sources.digest(bench.home.top(), sources));
    }

    /** Returns the rows that a baseline had and today's benchmarks lack. Adds remarks on what else is not compared. */
    private List<Entry> gone(Baseline older, Build build, Predicate<String> included, List<String> remarks)
            throws IOException {
        if (older.commit().isEmpty()) {
            return List.of();
        }
        String commit = older.commit().get();
        List<Entry> gone = new ArrayList<>(suites.gone(bench, commit, build, included));
        List<String> edited = new ArrayList<>(older.editedFiles(
                bench.home.git(), bench.home.project().benchmarkSources().paths()));
        edited.removeIf(file -> file.endsWith("pom.xml"));
        if (edited.isEmpty()) {
            return gone;
        }
        remarks.add(
                "Both builds ran today's benchmarks, so these edits to the benchmarks themselves were not compared: "
                        + Numbers.some(
                                edited.stream()
                                        .map(file -> new File(file).getName())
                                        .toList(),
                                FILES_NAMED) + ".");
        try {
            Benchmarks before =
                    new Benchmarks(Path.of(""), List.of(), bench.builds.listedIn(commit)).inMode(Optional.empty());
            Set<String> names = Rows.names(before, suites);
            names.removeAll(Rows.names(Benchmarks.in(bench.builds.benchmarks().folder(), List.of()), suites));
            names.stream().filter(included).forEach(name -> gone.add(new Entry(name, Verdict.GONE, "")));
        } catch (BenchException broken) {
            remarks.add("It is not known whether any benchmark is gone. " + broken.getMessage());
        }
        return gone;
    }

    /** A row that fails against an older revision, but not against a baseline that was accepted since, passes. */
    private void excuseWhatWasAccepted(List<Entry> entries, Predicate<String> included) throws IOException {
        Map<String, Entry> failing = new HashMap<>();
        entries.stream()
                .filter(entry -> entry.verdict.fails(controls.strict))
                .forEach(entry -> failing.put(entry.name, entry));
        bench.timers.stream()
                .filter(timer -> !timer.row.failure.isEmpty())
                .forEach(timer -> failing.remove(timer.row.name()));
        Optional<Baseline> accepted = failing.isEmpty() ? Optional.empty() : baseline.acceptedSince(bench.home);
        if (accepted.isEmpty()) {
            return;
        }
        List<Timer> again = new ArrayList<>();
        for (Timer timer : bench.timers) {
            if (failing.containsKey(timer.row.name())) {
                again.add(timer.row.isLive() ? timer.on(bench.builds.workingTree()) : timer);
            }
        }
        Build build = accepted.get().build(bench.builds);
        BuildComparison comparison = new BuildComparison(bench, build, again, controls);
        bench.time(
                "the rows that failed, beside the accepted baseline",
                again.stream()
                        .flatMap(timer -> comparison.lineup(timer).stream())
                        .toList());
        Stream.concat(comparison.settle().stream(), gone(accepted.get(), build, included, new ArrayList<>()).stream())
                .filter(still -> still.verdict.fails(controls.strict) || still.verdict == Verdict.NOT_COMPARED)
                .forEach(still -> failing.remove(still.name));
        for (Entry entry : failing.values()) {
            entry.note = entry.explanation() + ". That was accepted with the baseline "
                    + accepted.get().name();
            entry.verdict = Verdict.ACCEPTED;
        }
    }
}
