package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.run.Lineup;
import dev.gridgames.bench.run.Timer;
import java.util.List;
import java.util.Optional;
import org.hipparchus.distribution.discrete.BinomialDistribution;

/** Judges one row from its pairs of forks. It looks again after every pair, so it asks for far more evidence to fail a row than to pass one. */
public final class Rule {
    /** A fair coin must make as many pairs slower no more often than this. That holds whatever the noise is like. */
    private static final double BY_CHANCE = 2e-5;

    /** Nine would do for independent forks. Two more allow for a row whose forks fall into a few speeds. */
    private static final int PAIRS_APART = 11;

    /** The compiler removes some allocations in one fork and not in the next, so nearly every pair must show a rise. */
    private static final int RISES_TO_FAIL = PAIRS_APART;

    private static final double SHARE_OF_RISES = 0.85;

    /** A row that seems slower by this share of its tolerance may be slower by all of it, and lucky so far. */
    private static final double DOUBTFUL_SHARE = 1.0 / 3;

    private static final int FEWEST_PAIRS_IF_DOUBTFUL = 8;

    /** With an interval this small a share of the tolerance, a row that is still undecided lies right on it. */
    private static final double NARROW_SHARE = 1.0 / 4;

    // Only a row that may yet fail gets many pairs.
    private static final int MOST_PAIRS = 16;
    private static final int MOST_PAIRS_IF_RISING = 40;
    private static final int MOST_PAIRS_IF_DOUBTFUL = 150;

    /** Those numbers of pairs suit the usual tolerance and wider ones. Half of it needs this many times as many. */
    private static final double MOST_EFFORT = 4;

    /** No undecided row passes if its interval reaches this ratio, or its estimate is nearer to it than to 1. */
    private static final double FAR_SLOWER = 2;

    private Rule() {}

    /** A fork of each build, run next to each other. Bytes that are not to be judged are NaN. */
    public record Pair(double oldNanos, double newNanos, double oldBytes, double newBytes) {
        double ratio() {
            return newNanos / oldNanos;
        }

        boolean rises() {
            return Fork.isRise(oldBytes, newBytes);
        }
    }

    /** Returns the verdict, or nothing if the row needs another pair. {@code tolerance} is in percent. */
    public static Optional<Verdict> judge(List<Pair> pairs, double tolerance) {
        if (pairs.size() < Lineup.FEWEST_ROUNDS) {
            return Optional.empty();
        }
        double tolerated = 1 + tolerance / 100;
        Estimate ratio = ratio(pairs);
        if (lesserRatio(pairs) > tolerated && isNoChance(pairs)) {
            return Optional.of(Verdict.SLOWER);
        }
        long rises = rises(pairs);
        if (rises >= RISES_TO_FAIL && rises >= SHARE_OF_RISES * pairs.size()) {
            return Optional.of(Verdict.ALLOCATES_MORE);
        }
        boolean rising = 2 * rises > pairs.size();
        boolean doubtful = ratio.value() > 1 + DOUBTFUL_SHARE * tolerance / 100;
        Verdict forNow = withNoMorePairs(pairs, tolerated);
        int fewest = doubtful ? FEWEST_PAIRS_IF_DOUBTFUL : Lineup.FEWEST_ROUNDS;
        if ((forNow == Verdict.UNCHANGED || forNow == Verdict.FASTER) && pairs.size() >= scaled(fewest, tolerance)) {
            return Optional.of(forNow);
        }
        boolean mayFail = forNow == Verdict.MAY_BE_FAR_SLOWER
                || ratio.value() > tolerated
                || (doubtful && ratio.high() - ratio.low() > NARROW_SHARE * tolerance / 100);
        int most = mayFail ? MOST_PAIRS_IF_DOUBTFUL : rising ? MOST_PAIRS_IF_RISING : MOST_PAIRS;
        return Optional.of(forNow).filter(last -> pairs.size() >= scaled(most, tolerance));
    }

    /** Returns the verdict on a row that can have no more pairs. */
    public static Verdict conclude(List<Pair> pairs, double tolerance) {
        return judge(pairs, tolerance).orElseGet(() -> withNoMorePairs(pairs, 1 + tolerance / 100));
    }

    /** Returns how much a row needs its next pair. The larger the loss that it shows or may hide, the more. */
    static double urgency(List<Pair> pairs, double tolerance) {
        Estimate ratio = ratio(pairs);
        Pair last = pairs.get(pairs.size() - 1);
        double bytes = last.rises() ? Math.min(FAR_SLOWER, last.newBytes / last.oldBytes) : 1;
        return bytes * lesserRatio(pairs) * ratio.high() / Math.pow(1 + tolerance / 100, 2);
    }

    static Estimate ratio(List<Pair> pairs) {
        return Estimate.of(pairs.stream().mapToDouble(Pair::ratio).toArray());
    }

    /** The old code may have been slow in a few forks, which a trimmed mean leaves out and JMH's score does not. */
    private static double lesserRatio(List<Pair> pairs) {
        double ofMeans = pairs.stream().mapToDouble(Pair::newNanos).sum()
                / pairs.stream().mapToDouble(Pair::oldNanos).sum();
        return Math.min(ratio(pairs).value(), ofMeans);
    }

    private static long rises(List<Pair> pairs) {
        return pairs.stream().filter(Pair::rises).count();
    }

    private static Verdict withNoMorePairs(List<Pair> pairs, double tolerated) {
        Estimate ratio = ratio(pairs);
        if (ratio.high() < tolerated && 2 * rises(pairs) <= pairs.size()) {
            return ratio.standing(tolerated) == Estimate.Standing.FASTER ? Verdict.FASTER : Verdict.UNCHANGED;
        }
        boolean far = ratio.high() > Math.max(tolerated, FAR_SLOWER)
                || ratio.value() > Math.max(tolerated, Math.sqrt(FAR_SLOWER));
        return far ? Verdict.MAY_BE_FAR_SLOWER : Verdict.INCONCLUSIVE;
    }

    private static int scaled(int pairs, double tolerance) {
        return (int) (pairs * Math.min(MOST_EFFORT, Math.max(1, Math.pow(Timer.USUAL_TOLERANCE / tolerance, 2))));
    }

    /** Either every new fork is slower than every old one, or, where the machine drifts, too many pairs are slower for a coin. */
    private static boolean isNoChance(List<Pair> pairs) {
        int count = pairs.size();
        boolean apart = pairs.stream().mapToDouble(Pair::newNanos).min().orElseThrow()
                > pairs.stream().mapToDouble(Pair::oldNanos).max().orElseThrow();
        int notSlower = (int) pairs.stream().filter(pair -> pair.ratio() <= 1).count();
        return (apart && count >= PAIRS_APART)
                || new BinomialDistribution(count, 0.5).cumulativeProbability(notSlower) <= BY_CHANCE;
    }
}
