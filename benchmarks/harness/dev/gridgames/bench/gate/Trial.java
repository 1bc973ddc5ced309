package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Estimate.Standing;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The decision rule for one row, fed one pair of forks at a time. It looks again after every pair, so it asks for far
 * more evidence to fail a row than to pass one.
 */
final class Trial {
    /** Calls a row unchanged if its forks agree closely: a 90% interval. */
    private static final Evidence SOME = new Evidence(3, 1.645);
    /** Calls any row unchanged, or faster: a 99% interval. */
    private static final Evidence STRONG = new Evidence(6, 2.576);
    /** Fails a row: a 99.99% interval. */
    private static final Evidence OVERWHELMING = new Evidence(11, 3.891);

    /** Forks agree closely if the ends of their interval are within this factor. */
    private static final double CLOSE = 1.15;

    private static final int MOST_PAIRS = 80;

    private final String name;
    private final double tolerated;
    private final Budget budget;
    private final List<Fork> baseline = new ArrayList<>();
    private final List<Fork> current = new ArrayList<>();
    private @Nullable Entry outcome;

    /** A confidence in standard deviations, and the fewest pairs whose ranks can reach it. */
    private record Evidence(int pairs, double deviations) {}

    /** The extra pairs that a run's rows share while nothing suggests that they are worse. It bounds a noisy run's time. */
    static final class Budget {
        private int pairs = 130;
    }

    Trial(String name, double tolerance, Budget budget) {
        this.name = name;
        this.tolerated = 1 + tolerance / 100;
        this.budget = budget;
    }

    Optional<Entry> outcome() {
        return Optional.ofNullable(outcome);
    }

    void add(Fork ofBaseline, Fork ofCurrent) {
        baseline.add(ofBaseline);
        current.add(ofCurrent);
        int pairs = current.size();
        if (pairs < SOME.pairs) {
            return;
        }
        Ratios ratios = new Ratios(current, baseline);
        Estimate narrow = ratios.within(SOME.deviations);
        boolean seemsFaster = narrow.standing(tolerated) == Standing.FASTER;
        Evidence needed = narrow.high() < CLOSE * narrow.low() && !seemsFaster ? SOME : STRONG;
        Estimate ratio = ratios.within(needed.deviations);
        boolean allocatesMore = Fork.isRise(Fork.bytes(baseline), Fork.bytes(current));
        boolean suspect = allocatesMore || ratio.value() > tolerated;
        boolean mayFail = suspect && pairs >= OVERWHELMING.pairs;
        if (mayFail && ratios.within(OVERWHELMING.deviations).standing(tolerated) == Standing.SLOWER) {
            conclude(
                    Verdict.SLOWER,
                    ratio,
                    "it takes " + Numbers.ratio(ratio.value()) + " as long: " + Numbers.time(time(baseline))
                            + " before, " + Numbers.time(time(current)) + " now");
        } else if (mayFail && allocatesMore && everyForkAllocatesMore()) {
            conclude(
                    Verdict.ALLOCATES_MORE,
                    ratio,
                    "an operation allocates " + Numbers.bytes(bytes(baseline)) + " before, "
                            + Numbers.bytes(bytes(current)) + " now");
        } else if (!suspect && pairs >= needed.pairs && ratio.high() < tolerated) {
            conclude(ratio.standing(tolerated) == Standing.FASTER ? Verdict.FASTER : Verdict.UNCHANGED, ratio, "");
        } else if (pairs == MOST_PAIRS || (!suspect && pairs >= STRONG.pairs && budget.pairs-- <= 0)) {
            conclude(
                    Verdict.INCONCLUSIVE,
                    ratio,
                    allocatesMore
                            ? "it allocates more in some forks and not in others"
                            : "the forks cannot rule out that it takes " + Numbers.ratio(ratio.high()) + " as long");
        }
    }

    /** The compiler removes some allocations in one fork and not in the next, so every fork must agree. */
    private boolean everyForkAllocatesMore() {
        double most = baseline.stream().mapToDouble(Fork::bytes).max().orElseThrow();
        return current.stream().allMatch(fork -> Fork.isRise(most, fork.bytes()));
    }

    private static double time(List<Fork> forks) {
        return Estimate.of(Fork.fastest(forks)).value();
    }

    private static @Nullable Double bytes(List<Fork> forks) {
        return Double.isNaN(Fork.bytes(forks)) ? null : Fork.bytes(forks);
    }

    private void conclude(Verdict verdict, Estimate ratio, String note) {
        outcome = new Entry(
                name,
                verdict,
                ratio,
                current.size(),
                time(baseline),
                time(current),
                bytes(baseline),
                bytes(current),
                note,
                "");
    }
}
