package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.Profile;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.run.JmhTimer;
import dev.gridgames.bench.run.Lineup;
import dev.gridgames.bench.run.RowFailure;
import dev.gridgames.bench.run.Timer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** One row, timed in two builds. Each method of a JMH group is judged by itself, and so is the whole row. */
public final class Trial {
    private static final String WHOLE_ROW = "";

    public final Timer baseline;
    public final Timer current;
    public final Lineup lineup;

    /** The slowdown allowed, in percent. */
    public final double tolerance;

    /** Whether a rise in bytes has lasted in longer iterations, once that has been tried. */
    private Optional<Boolean> riseIsReal = Optional.empty();

    /** A tolerance of 0 leaves the row its own. */
    public Trial(Timer current, Build old, double tolerance, int fewestPairs) {
        this.current = current;
        this.baseline = current.on(old);
        this.tolerance = tolerance > 0 ? tolerance : current.tolerance();
        baseline.row.contender += Profile.IN_BASELINE;
        lineup = Lineup.of(List.of(baseline, current), fewestPairs);
    }

    public List<Rule.Pair> pairs() {
        return pairs(WHOLE_ROW);
    }

    /** Returns whether it needs another pair. */
    boolean isOpen() {
        if (!current.row.isLive() || !baseline.row.isLive()) {
            return false;
        }
        if (riseIsReal.isEmpty() && Rule.judge(pairs(), tolerance).equals(Optional.of(Verdict.ALLOCATES_MORE))) {
            riseIsReal = Optional.of(Uncheck.get(this::riseLasts));
        }
        List<Optional<Verdict>> verdicts =
                parts().map(part -> Rule.judge(pairs(part), tolerance)).toList();
        return verdicts.contains(Optional.empty())
                && verdicts.stream().flatMap(Optional::stream).noneMatch(Verdict::isLoss);
    }

    double urgency() {
        return parts().filter(part -> Rule.judge(pairs(part), tolerance).isEmpty())
                .mapToDouble(part -> Rule.urgency(pairs(part), tolerance))
                .max()
                .orElse(0);
    }

    /** Returns the verdict on the pairs that it has. */
    Entry entry() {
        String name = current.row.name();
        if (!current.row.isLive()) {
            return new Entry(name, Verdict.ERROR, current.row.failure + current.row.refusal);
        }
        if (!baseline.row.isLive()) {
            boolean isNew = baseline.row.failure.isEmpty() || JmhTimer.lacksCode(baseline.row);
            String reason = baseline.row.failure.isEmpty()
                    ? "the baseline refuses it: " + baseline.row.refusal
                    : "in the baseline, " + baseline.row.failure;
            return new Entry(name, isNew ? Verdict.NEW : Verdict.NOT_COMPARED, reason);
        }
        return parts().map(this::entry).min(Gate.GRAVEST_FIRST).orElseThrow();
    }

    private Entry entry(String part) {
        List<Rule.Pair> pairs = pairs(part);
        Entry entry = new Entry(current.row.name(), Rule.conclude(pairs, tolerance), "");
        entry.member = part;
        entry.tolerance = tolerance;
        entry.ratio = Rule.ratio(pairs);
        entry.pairs = pairs.size();
        entry.baselineNanos = nanos(baseline.row, part);
        entry.currentNanos = nanos(current.row, part);
        if (!Double.isNaN(pairs.get(0).oldBytes() + pairs.get(0).newBytes())) {
            entry.baselineBytes = baseline.row.bytes();
            entry.currentBytes = current.row.bytes();
        }
        return entry;
    }

    /** JMH's bytes include its own and those of an iteration's fixtures, whose share falls as the iteration grows. */
    private boolean riseLasts() throws IOException {
        try {
            double rise = current.bytesInLongerIterations() - baseline.bytesInLongerIterations();
            return rise > (current.row.bytes() - baseline.row.bytes()) / 2;
        } catch (RowFailure unknown) {
            return true;
        }
    }

    private Stream<String> parts() {
        Map<String, Double> members = current.row.forks.get(0).members();
        return Stream.concat(Stream.of(WHOLE_ROW), members == null ? Stream.empty() : members.keySet().stream());
    }

    private List<Rule.Pair> pairs(String part) {
        boolean withBytes = part.equals(WHOLE_ROW) && riseIsReal.orElse(true);
        ToDoubleFunction<Fork> bytes = fork -> withBytes && fork.bytes() != null ? fork.bytes() : Double.NaN;
        List<Rule.Pair> pairs = new ArrayList<>();
        for (int index = 0; index < baseline.row.forks.size(); index++) {
            Fork before = baseline.row.forks.get(index);
            Fork now = current.row.forks.get(index);
            pairs.add(new Rule.Pair(
                    nanos(before, part), nanos(now, part), bytes.applyAsDouble(before), bytes.applyAsDouble(now)));
        }
        return pairs;
    }

    private static double nanos(Fork fork, String part) {
        return part.equals(WHOLE_ROW) ? fork.nanos() : fork.members().get(part);
    }

    private static double nanos(Row row, String part) {
        return part.equals(WHOLE_ROW)
                ? row.nanos()
                : row.forks.stream()
                        .mapToDouble(fork -> nanos(fork, part))
                        .average()
                        .orElseThrow();
    }
}
