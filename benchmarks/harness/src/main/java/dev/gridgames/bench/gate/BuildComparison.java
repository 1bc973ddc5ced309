package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.Lineup;
import dev.gridgames.bench.run.Samples;
import dev.gridgames.bench.run.Timer;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Some rows set against one older build: which of them a change reaches, and the pairs of forks that judge those. */
final class BuildComparison {
    /** Unless the user says otherwise, there is time for the slowest row to have this many more pairs. */
    private static final int PAIRS_OF_THE_SLOWEST = 20;

    private static final Duration USUAL_LIMIT = Duration.ofMinutes(3);
    private static final int MOST_EXPLAINED = 3;

    private final Bench bench;
    private final Gate.Controls controls;
    private final List<Timer> timers;
    private final Optional<Tripwires> tripwires;
    private final Map<String, Trial> trials = new LinkedHashMap<>();
    private final Set<Timer> newlyRefusing = new HashSet<>();

    /** Runs each row once, untimed, if any code differs. */
    BuildComparison(Bench bench, Build old, List<Timer> timers, Gate.Controls controls) throws IOException {
        this.bench = bench;
        this.controls = controls;
        this.timers = List.copyOf(timers);
        Build now = bench.builds.workingTree();
        tripwires =
                now.code().isSameAs(old.code()) ? Optional.empty() : Optional.of(new Tripwires(bench.home, old, now));
        tripwires.ifPresent(unused -> System.out.println("Finding the rows that the changes reach"));
        for (Timer timer : timers) {
            if (!timer.row.isLive()) {
                if (tripwires.isPresent() && timer.on(old).tryOut(List.of())) {
                    newlyRefusing.add(timer);
                }
            } else if (controls.always()
                    || (tripwires.isPresent() && tripwires.get().reach(timer))) {
                int pairs = Math.max(Lineup.FEWEST_ROUNDS, timer.forksWanted(controls.fewestForks()));
                trials.put(timer.row.name(), new Trial(timer, old, controls.tolerance(), pairs));
            }
            bench.progress(() -> timers.indexOf(timer) + 1 + " of " + timers.size() + " rows looked at");
        }
    }

    /** Returns the pairs of a row that is to be timed in both builds. */
    Optional<Lineup> lineup(Timer timer) {
        return Optional.ofNullable(trials.get(timer.row.name())).map(trial -> trial.lineup);
    }

    /** Once every lineup has had its first pairs, gives more to the rows that need them most, until the time is up. */
    List<Entry> settle() {
        Duration slowest = trials.values().stream()
                .map(trial -> trial.lineup.timeOfRound())
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
        Duration limit = controls.timeLimit()
                .orElse(Collections.max(List.of(USUAL_LIMIT, slowest.multipliedBy(PAIRS_OF_THE_SLOWEST))));
        long end = System.nanoTime() + limit.toNanos();
        List<Trial> open = new ArrayList<>(trials.values());
        open.removeIf(trial -> !trial.isOpen());
        if (!open.isEmpty()) {
            System.out.println("Timing " + Numbers.count(open.size(), "undecided row") + " again, for at most "
                    + limit.toSeconds() + " s");
        }
        while (!open.isEmpty() && System.nanoTime() < end) {
            Trial next = Collections.max(open, Comparator.comparingDouble(Trial::urgency));
            next.lineup.takeTurn();
            if (!next.isOpen()) {
                open.remove(next);
            }
            bench.progress(() -> Numbers.count(open.size(), "row") + " undecided, at most "
                    + Math.max(0, (end - System.nanoTime()) / 1_000_000_000) + " s left");
        }
        return timers.stream().flatMap(timer -> entry(timer).stream()).toList();
    }

    /** Adds their causes to the largest losses, which come first. */
    void explain(List<Entry> entries) throws IOException {
        for (Entry entry : entries.stream()
                .filter(each -> each.verdict.isLoss())
                .limit(MOST_EXPLAINED)
                .toList()) {
            Trial trial = trials.get(entry.name);
            Optional<Samples> before = bench.profile(trial.baseline);
            Optional<Samples> now = bench.profile(trial.current);
            List<Tripwires.Change> ran = tripwires.isPresent() ? tripwires.get().ranBy(trial.current) : List.of();
            if (before.isPresent() && now.isPresent()) {
                entry.causes.addAll(new Blame(bench.home, trial, ran).growth(before.get(), now.get(), entry));
            }
            if (tripwires.isPresent()) {
                entry.causes.addAll(
                        Blame.changedMethods(ran, now.map(Samples::time).orElse(List.of())));
            }
        }
    }

    private Optional<Entry> entry(Timer timer) {
        Row row = timer.row;
        if (trials.containsKey(row.name())) {
            return Optional.of(trials.get(row.name()).entry());
        }
        if (newlyRefusing.contains(timer)) {
            return Optional.of(
                    new Entry(row.name(), Verdict.ERROR, "it refuses what the baseline took: " + row.refusal));
        }
        return row.refusal.isEmpty()
                ? Optional.of(
                        new Entry(row.name(), row.failure.isEmpty() ? Verdict.SAME_CODE : Verdict.ERROR, row.failure))
                : Optional.empty();
    }
}
