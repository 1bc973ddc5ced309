package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Estimate;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;

/** Figures to three digits, in ASCII, the same in every locale. */
final class Numbers {
    static final String NONE = "-";

    private static final MathContext DIGITS = new MathContext(3);

    private Numbers() {}

    static String plain(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        return new BigDecimal(value).round(DIGITS).stripTrailingZeros().toPlainString();
    }

    static String count(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    static String time(double nanos) {
        return scaled(nanos, " ns", " us", " ms", " s");
    }

    static String perSecond(double rate) {
        return scaled(rate, "/s", " k/s", " M/s", " G/s");
    }

    static String bytes(double bytes) {
        return scaled(bytes, " B", " kB", " MB", " GB");
    }

    static String bytes(OptionalDouble bytes) {
        return bytes.isPresent() ? bytes(Math.rint(bytes.getAsDouble())) : NONE;
    }

    static String ratio(double ratio) {
        return (ratio >= 0.1 && ratio < 9.995 ? String.format(Locale.ROOT, "%.2f", ratio) : plain(ratio)) + "x";
    }

    static String interval(Estimate estimate, DoubleFunction<String> format) {
        return estimate.hasInterval() ? format.apply(estimate.low()) + " to " + format.apply(estimate.high()) : NONE;
    }

    static String scaled(double value, String... units) {
        int unit = 0;
        double scaled = value;
        while (scaled >= 999.5 && unit < units.length - 1) {
            scaled /= 1000;
            unit++;
        }
        return plain(scaled) + units[unit];
    }
}
