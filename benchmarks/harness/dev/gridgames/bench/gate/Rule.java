package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.GateResult.Verdict;
import java.util.List;
import java.util.Optional;
import org.hipparchus.distribution.discrete.BinomialDistribution;

/** Judges one row from its pairs of forks. It looks again after every pair, so it asks for far more evidence to fail a row than to pass one. */
public final class Rule {
    /** Each pair has its own plan of compilation, so no verdict rests on fewer plans than this. */
    static final int FEWEST_PAIRS = 3;

    /** A fair coin must make as many pairs slower no more often than this. That holds whatever the noise is like. */
    private static final double BY_CHANCE = 2e-5;

    private static final int PAIRS_TO_CALL_FASTER = 4;

    /** The compiler removes some allocations in one fork and not in the next, so nearly every pair must show a rise. */
    private static final int RISES_TO_FAIL = 10;

    private static final double SHARE_OF_RISES = 0.85;

    /** A row that seems slower by this share of its tolerance may be slower by all of it, and lucky so far. */
    private static final double SUSPECT_SHARE = 1.0 / 3;

    private static final int FEWEST_PAIRS_IF_SUSPECT = 8;

    /** With an interval this small a share of the tolerance, a row that is still undecided lies right on it. */
    private static final double NARROW_SHARE = 1.0 / 4;

    // Only a row that may yet fail gets many pairs, which bounds the time of a noisy run.
    private static final int MOST_PAIRS = 16;
    private static final int MOST_PAIRS_IF_RISING = 40;
    private static final int MOST_PAIRS_IF_SUSPECT = 150;

    /** Those numbers of pairs suit this tolerance and wider ones. Half of it needs four times as many. */
    private static final double USUAL_TOLERANCE = 5;

    private static final double MOST_EFFORT = 4;

    private Rule() {}

    /** A fork of each build, run next to each other, each with its fastest iteration alone. */
    public record Pair(Fork baseline, Fork current) {
        double ratio() {
            return current.nanos() / baseline.nanos();
        }

        boolean rises() {
            return baseline.bytes() != null && Fork.isRise(baseline.bytes(), current.bytes());
        }
    }

    /** Returns the verdict, or nothing if the row needs another pair. {@code tolerance} is in percent. */
    public static Optional<Verdict> judge(List<Pair> pairs, double tolerance) {
        if (pairs.size() < FEWEST_PAIRS) {
            return Optional.empty();
        }
        double tolerated = 1 + tolerance / 100;
        Estimate ratio = ratio(pairs);
        if (ratio.value() > tolerated && chanceOfSoManySlower(pairs) <= BY_CHANCE) {
            return Optional.of(Verdict.SLOWER);
        }
        long rises = pairs.stream().filter(Pair::rises).count();
        if (rises >= RISES_TO_FAIL && rises >= SHARE_OF_RISES * pairs.size()) {
            return Optional.of(Verdict.ALLOCATES_MORE);
        }
        boolean rising = 2 * rises > pairs.size();
        boolean suspect = ratio.value() > 1 + SUSPECT_SHARE * tolerance / 100;
        if (!rising && ratio.high() < tolerated) {
            boolean seemsFaster = ratio.standing(tolerated) == Estimate.Standing.FASTER;
            int fewest = suspect ? FEWEST_PAIRS_IF_SUSPECT : seemsFaster ? PAIRS_TO_CALL_FASTER : FEWEST_PAIRS;
            if (pairs.size() >= scaled(fewest, tolerance)) {
                return Optional.of(seemsFaster ? Verdict.FASTER : Verdict.UNCHANGED);
            }
        }
        boolean mayFail = ratio.value() > tolerated || ratio.high() - ratio.low() > NARROW_SHARE * tolerance / 100;
        int most = suspect && mayFail ? MOST_PAIRS_IF_SUSPECT : rising ? MOST_PAIRS_IF_RISING : MOST_PAIRS;
        return pairs.size() >= scaled(most, tolerance) ? Optional.of(Verdict.INCONCLUSIVE) : Optional.empty();
    }

    /** Returns whether a row has no verdict yet, and so far seems within its tolerance. */
    static boolean mayYetPass(List<Pair> pairs, double tolerance) {
        return judge(pairs, tolerance).isEmpty() && ratio(pairs).value() <= 1 + tolerance / 100;
    }

    /** Returns a number of pairs with which any row may pass. */
    static int enoughToPass(double tolerance) {
        return scaled(FEWEST_PAIRS_IF_SUSPECT, tolerance);
    }

    private static int scaled(int pairs, double tolerance) {
        return (int) (pairs * Math.min(MOST_EFFORT, Math.max(1, Math.pow(USUAL_TOLERANCE / tolerance, 2))));
    }

    static Estimate ratio(List<Pair> pairs) {
        return Estimate.of(pairs.stream().mapToDouble(Pair::ratio).toArray());
    }

    private static double chanceOfSoManySlower(List<Pair> pairs) {
        int others = (int) pairs.stream().filter(pair -> pair.ratio() <= 1).count();
        return new BinomialDistribution(pairs.size(), 0.5).cumulativeProbability(others);
    }
}
