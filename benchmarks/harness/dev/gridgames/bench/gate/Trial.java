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
 * The decision rule for one row, fed one pair of forks at a time. A row is screened until it is clear or suspect. A
 * suspect starts again on fresh pairs, since the ones that singled it out are biased against it, and only those can
 * fail it.
 */
final class Trial {
    private static final int FEWEST_TO_SCREEN = 3;
    private static final int FEWEST_TO_CONFIRM = 7;
    private static final int MOST_A_STAGE = 40;
    /** From this many pairs on, an estimate past the tolerance is suspect however wide its interval. */
    private static final int ENOUGH_TO_SUSPECT = 12;

    private static final double CONFIRMATION = 0.999;

    private final String name;
    private final double tolerated;
    private final Budget budget;
    private final List<Fork> baseline = new ArrayList<>();
    private final List<Fork> current = new ArrayList<>();
    private int spent;
    private boolean confirming;
    private @Nullable Entry outcome;

    /** The pairs past the fewest that a run's rows may spend on screening between them, which keeps it within its time. */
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
        spent++;
        if (current.size() < (confirming ? FEWEST_TO_CONFIRM : FEWEST_TO_SCREEN)) {
            return;
        }
        weigh();
        boolean wantsMore = outcome == null && !current.isEmpty();
        if (wantsMore && (current.size() == MOST_A_STAGE || (!confirming && budget.pairs-- <= 0))) {
            conclude(
                    Verdict.INCONCLUSIVE,
                    allocatesMore()
                            ? "it allocates more in some forks and not in others"
                            : "the forks cannot rule out that it takes "
                                    + Numbers.ratio(ratio(Estimate.CONFIDENCE).high()) + " as long");
        }
    }

    private void weigh() {
        Estimate ratio = ratio(Estimate.CONFIDENCE);
        Standing standing = ratio.standing(tolerated);
        boolean suspect =
                standing == Standing.SLOWER || (current.size() >= ENOUGH_TO_SUSPECT && ratio.value() > tolerated);
        if (!confirming && (suspect || allocatesMore())) {
            confirming = true;
            baseline.clear();
            current.clear();
        } else if (suspect && ratio(CONFIRMATION).standing(tolerated) == Standing.SLOWER) {
            conclude(
                    Verdict.SLOWER,
                    "it takes " + Numbers.ratio(ratio.value()) + " as long: " + Numbers.time(time(baseline))
                            + " before, " + Numbers.time(time(current)) + " now");
        } else if (allocatesMore()) {
            // The compiler removes some allocations in one fork and not in the next, so every fork must agree.
            double most = baseline.stream().mapToDouble(Fork::bytes).max().orElseThrow();
            if (current.stream().allMatch(fork -> Fork.isRise(most, fork.bytes()))) {
                conclude(
                        Verdict.ALLOCATES_MORE,
                        "an operation allocates " + Numbers.bytes(bytes(baseline)) + " before, "
                                + Numbers.bytes(bytes(current)) + " now");
            }
        } else if (standing == Standing.FASTER) {
            conclude(Verdict.FASTER, "");
        } else if (ratio.high() < tolerated) {
            conclude(Verdict.UNCHANGED, "");
        }
    }

    private boolean allocatesMore() {
        return Fork.isRise(Fork.bytes(baseline), Fork.bytes(current));
    }

    private Estimate ratio(double confidence) {
        return Estimate.paired(Fork.nanos(current), Fork.nanos(baseline), confidence);
    }

    private static double time(List<Fork> forks) {
        return Estimate.of(Fork.nanos(forks)).value();
    }

    private static @Nullable Double bytes(List<Fork> forks) {
        return Double.isNaN(Fork.bytes(forks)) ? null : Fork.bytes(forks);
    }

    private void conclude(Verdict verdict, String note) {
        outcome = new Entry(
                name,
                verdict,
                ratio(Estimate.CONFIDENCE),
                spent,
                time(baseline),
                time(current),
                bytes(baseline),
                bytes(current),
                note,
                "");
    }
}
