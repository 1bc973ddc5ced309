package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.run.Jmh;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.hipparchus.stat.descriptive.rank.Median;
import org.jspecify.annotations.Nullable;

/**
 * The decision rule. A benchmark is screened until it is clear or suspect. A suspect starts again on fresh forks,
 * since the ones that singled it out are biased against it, and only those can fail it.
 */
final class Trial {
    private static final int FEWEST_TO_SCREEN = 3;
    private static final int FEWEST_TO_CONFIRM = 4;
    private static final int MOST_A_STAGE = 12;

    /** The screening pairs that all the benchmarks share, which keeps a run within its time. */
    private static final int SCREENING_BUDGET = 56;

    /** The two-sided error rate of a confirmation, shared out among all the benchmarks of a run. */
    private static final double CONFIRMATION_ERROR = 0.02;

    private static final double BYTES_FACTOR = 1.10;
    private static final double BYTES_SLACK = 64;

    private final String name;
    private final double tolerated;
    private final double confirmationConfidence;
    private final List<Pair> pairs = new ArrayList<>();
    private int spent;
    private boolean confirming;
    private @Nullable Entry outcome;

    private Trial(String name, double tolerance, int comparisons) {
        this.name = name;
        this.tolerated = 1 + tolerance / 100;
        this.confirmationConfidence = 1 - CONFIRMATION_ERROR / comparisons;
    }

    /** Judges benchmarks in rounds, spending pairs only on those that are still unclear. */
    static List<Entry> judge(List<String> names, Pair.Source source, double tolerance) {
        List<Trial> trials = names.stream()
                .map(name -> new Trial(name, tolerance, names.size()))
                .toList();
        int budget = SCREENING_BUDGET;
        while (trials.stream().anyMatch(trial -> trial.outcome == null)) {
            for (Trial trial : trials) {
                if (trial.outcome != null) {
                    continue;
                }
                if (!trial.confirming && budget-- <= 0 && trial.pairs.size() >= FEWEST_TO_SCREEN) {
                    trial.giveUp();
                } else {
                    trial.step(source);
                }
            }
        }
        return trials.stream().map(trial -> trial.outcome).toList();
    }

    private void step(Pair.Source source) {
        try {
            pairs.add(source.measure(name));
            spent++;
        } catch (Jmh.Crash crash) {
            outcome = Entry.untimed(name, Verdict.ERROR, crash.getMessage());
            return;
        }
        if (pairs.size() >= (confirming ? FEWEST_TO_CONFIRM : FEWEST_TO_SCREEN)) {
            weigh();
        }
        if (outcome == null && pairs.size() == MOST_A_STAGE) {
            giveUp();
        }
    }

    private void weigh() {
        Estimate ratio = ratio(Estimate.CONFIDENCE);
        boolean tookLonger = ratio.value() > tolerated && ratio.low() > 1;
        if (!confirming && (tookLonger || allocatesMore())) {
            confirming = true;
            pairs.clear();
        } else if (tookLonger && ratio(confirmationConfidence).low() > 1) {
            conclude(Verdict.SLOWER, "takes longer, confirmed on fresh forks");
        } else if (allocatesMore()) {
            // The compiler removes some allocations in one fork and not in the next, so every fork must agree.
            double most = pairs.stream().mapToDouble(Pair::baselineBytes).max().orElseThrow();
            if (pairs.stream().allMatch(pair -> isRise(most, pair.currentBytes()))) {
                conclude(Verdict.SLOWER, "allocates more, confirmed on fresh forks");
            }
        } else if (ratio.high() < tolerated && ratio.low() > 1 / tolerated) {
            conclude(Verdict.UNCHANGED, "");
        } else if (ratio.high() < 1 && ratio.value() < 1 / tolerated) {
            conclude(Verdict.FASTER, "");
        }
    }

    private void giveUp() {
        if (ratio(Estimate.CONFIDENCE).high() < tolerated && !allocatesMore()) {
            conclude(Verdict.UNCHANGED, "");
        } else {
            conclude(Verdict.INCONCLUSIVE, "too noisy, or too near the tolerance, to tell");
        }
    }

    private boolean allocatesMore() {
        return isRise(median(Pair::baselineBytes), median(Pair::currentBytes));
    }

    private static boolean isRise(double before, double after) {
        return after > before * BYTES_FACTOR && after > before + BYTES_SLACK;
    }

    private Estimate ratio(double confidence) {
        return Estimate.trimmed(pairs.stream().mapToDouble(Pair::ratio).toArray(), confidence);
    }

    private double median(ToDoubleFunction<Pair> figure) {
        return new Median().evaluate(pairs.stream().mapToDouble(figure).toArray());
    }

    private void conclude(Verdict verdict, String note) {
        outcome = new Entry(
                name,
                verdict,
                ratio(Estimate.CONFIDENCE),
                spent,
                median(Pair::baselineBytes),
                median(Pair::currentBytes),
                note,
                "");
    }
}
