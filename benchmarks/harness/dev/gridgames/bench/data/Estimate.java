package dev.gridgames.bench.data;

import java.util.Arrays;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.StatUtils;

/** A time or a ratio with its interval. Noise multiplies, so all the statistics are on logarithms. */
public record Estimate(double value, double low, double high) {
    public static final double CONFIDENCE = 0.95;

    /** Returns the geometric mean and its t-interval, which is NaN for a single sample. */
    public static Estimate of(double[] samples) {
        double[] logs = logs(samples);
        return around(StatUtils.mean(logs), squaredError(logs), logs.length - 1, CONFIDENCE);
    }

    /** Returns the ratio of two independent samples, with Welch's interval. */
    public static Estimate ratio(double[] numerator, double[] denominator) {
        double[] top = logs(numerator);
        double[] bottom = logs(denominator);
        double topError = squaredError(top);
        double bottomError = squaredError(bottom);
        double error = topError + bottomError;
        double freedom = error == 0
                ? 1
                : error
                        * error
                        / (topError * topError / (top.length - 1) + bottomError * bottomError / (bottom.length - 1));
        boolean repeated = top.length > 1 && bottom.length > 1;
        return around(StatUtils.mean(top) - StatUtils.mean(bottom), error, repeated ? freedom : 0, CONFIDENCE);
    }

    /** Returns the 20% trimmed mean with the Tukey-McLaughlin interval: one disturbed fork in five moves neither. */
    public static Estimate trimmed(double[] samples, double confidence) {
        double[] logs = logs(samples);
        Arrays.sort(logs);
        int cut = logs.length / 5;
        int kept = logs.length - 2 * cut;
        double mean = StatUtils.mean(logs, cut, kept);
        Arrays.fill(logs, 0, cut, logs[cut]);
        Arrays.fill(logs, cut + kept, logs.length, logs[cut + kept - 1]);
        return around(mean, StatUtils.variance(logs) * (logs.length - 1) / (kept * (kept - 1.0)), kept - 1, confidence);
    }

    public boolean hasInterval() {
        return !Double.isNaN(low);
    }

    /** Returns whether this ratio cannot be told from 1. Without an interval, none can. */
    public boolean isTie() {
        return !(low > 1 || high < 1);
    }

    private static Estimate around(double mean, double squaredError, double freedom, double confidence) {
        double margin = freedom <= 0
                ? Double.NaN
                : new TDistribution(freedom).inverseCumulativeProbability((1 + confidence) / 2)
                        * Math.sqrt(squaredError);
        return new Estimate(Math.exp(mean), Math.exp(mean - margin), Math.exp(mean + margin));
    }

    private static double squaredError(double[] logs) {
        return StatUtils.variance(logs) / logs.length;
    }

    private static double[] logs(double[] samples) {
        return Arrays.stream(samples).map(Math::log).toArray();
    }
}
