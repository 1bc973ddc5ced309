package dev.gridgames.bench.data;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.StatUtils;

/**
 * A time or a ratio with its interval, which is NaN for a single sample. Noise multiplies, so all the statistics are
 * on logarithms. The value is a trimmed mean, with Tukey and McLaughlin's interval. From five samples on, up to a
 * third is left out at each end, because the JIT compiler settles on slower code in as many as a third of the forks.
 */
public record Estimate(double value, double low, double high) {
    private static final double CONFIDENCE = 0.95;

    /** One of three samples that strays by this factor moves their mean by 5%. */
    private static final double STRAY = 1.15;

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

    private record Summary(double mean, double squaredError, double freedom) {
        static Summary of(double[] samples) {
            double[] logs = Arrays.stream(samples).map(Math::log).sorted().toArray();
            int cut = leftOutAtEachEnd(logs);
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

    public static Estimate of(double[] samples) {
        return Summary.of(samples).interval();
    }

    /** Returns one estimate over another, with Yuen's interval. */
    public static Estimate ratio(double[] numerator, double[] denominator) {
        Summary top = Summary.of(numerator);
        Summary bottom = Summary.of(denominator);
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

    /** Returns whether some samples lie far apart, and are too few for any to be left out. */
    public static boolean hangsOnOneSample(double[] samples) {
        return leftOutAtEachEnd(samples) == 0 && StatUtils.max(samples) > STRAY * StatUtils.min(samples);
    }

    private static int leftOutAtEachEnd(double[] samples) {
        return Math.max(0, samples.length - 2) / 3;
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
