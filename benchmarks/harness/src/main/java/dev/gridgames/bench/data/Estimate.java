package dev.gridgames.bench.data;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.StatUtils;

/**
 * A time or a ratio with its 95% interval, which is NaN for a single sample. Noise multiplies, so all the statistics
 * are on logarithms.
 */
public record Estimate(double value, double low, double high) {
    private static final double CONFIDENCE = 0.95;

    /** Resampling asks for the same few quantiles millions of times. */
    private static final Map<Double, Double> QUANTILES = new ConcurrentHashMap<>();

    /** How one time stands to another. */
    public enum Standing {
        FASTER,
        SLOWER,
        /** Shown to be close: the whole interval lies within the tolerance. */
        TIE,
        UNCLEAR;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The logarithm of an estimate, and how well it is known. */
    record Summary(double mean, double squaredError, double freedom) {
        /** Takes JMH's score as it is, and its error from the forks. JMH's own pools iterations, and so understates it. */
        static Summary around(double score, double[] forks) {
            double[] logs = Arrays.stream(forks).map(Math::log).toArray();
            return new Summary(Math.log(score), StatUtils.variance(logs) / logs.length, logs.length - 1);
        }

        /** From five samples on, leaves out up to a third at each end. The error is Tukey and McLaughlin's. */
        static Summary trimmed(double[] samples) {
            double[] logs = Arrays.stream(samples).map(Math::log).sorted().toArray();
            int cut = Math.max(0, logs.length - 2) / 3;
            int kept = logs.length - 2 * cut;
            double mean = StatUtils.mean(logs, cut, kept);
            Arrays.fill(logs, 0, cut, logs[cut]);
            Arrays.fill(logs, cut + kept, logs.length, logs[cut + kept - 1]);
            return new Summary(mean, StatUtils.variance(logs) * (logs.length - 1) / (kept * (kept - 1.0)), kept - 1);
        }

        Estimate interval() {
            double margin = freedom < 1
                    ? Double.NaN
                    : Math.sqrt(squaredError)
                            * QUANTILES.computeIfAbsent(
                                    freedom,
                                    key -> new TDistribution(freedom)
                                            .inverseCumulativeProbability((1 + CONFIDENCE) / 2));
            return new Estimate(Math.exp(mean), Math.exp(mean - margin), Math.exp(mean + margin));
        }
    }

    /** Returns a trimmed mean, which a few disturbed samples cannot move. */
    public static Estimate of(double[] samples) {
        return Summary.trimmed(samples).interval();
    }

    /** Returns one estimate over another, with Welch's interval. */
    static Estimate ratio(Summary top, Summary bottom) {
        double error = top.squaredError + bottom.squaredError;
        double freedom = error == 0
                ? 1
                : error
                        * error
                        / (Math.pow(top.squaredError, 2) / top.freedom
                                + Math.pow(bottom.squaredError, 2) / bottom.freedom);
        return new Summary(
                        top.mean - bottom.mean,
                        error,
                        Math.min(top.freedom, bottom.freedom) < 1 ? 0 : Math.max(1, freedom))
                .interval();
    }

    public boolean hasInterval() {
        return !Double.isNaN(low);
    }

    /** Judges a ratio of times. {@code tolerated} is the factor within which two times count as the same. */
    public Standing standing(double tolerated) {
        if (low > 1 && value > tolerated) {
            return Standing.SLOWER;
        }
        if (high < 1 && value < 1 / tolerated) {
            return Standing.FASTER;
        }
        return low > 1 / tolerated && high < tolerated ? Standing.TIE : Standing.UNCLEAR;
    }
}
