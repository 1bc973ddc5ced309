package dev.gridgames.bench.data;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Figures to three digits, in ASCII, the same in every locale. */
public final class Numbers {
    public static final String NONE = "-";
    private static final MathContext DIGITS = new MathContext(3);

    private Numbers() {}

    public static String plain(double value) {
        return Double.isFinite(value) ? rounded(value, DIGITS.getPrecision()) : Double.toString(value);
    }

    public static String rounded(double value, int digits) {
        return new BigDecimal(value)
                .round(new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Returns so many things in an operation as a number a second, or nothing if there are none. */
    public static String rate(long things, double nanos) {
        return things == 0 || Double.isNaN(nanos) ? "" : scaled(1e9 * things / nanos, "", "k", "M", "G", "T") + "/s";
    }

    public static String count(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** Returns a count with its noun, as in "1 case" or "1,024 cases". */
    public static String count(long value, String noun) {
        return count(value) + " " + noun + (value == 1 ? "" : "s");
    }

    /** Returns the first of some names, and how many more there are. */
    public static String some(List<String> names, int most) {
        String first = String.join(", ", names.subList(0, Math.min(most, names.size())));
        return first + (names.size() > most ? " and " + count(names.size() - most) + " more" : "");
    }

    /** Returns how many there are of each value, in the values' own order. */
    public static <T extends Comparable<T>> String tally(Stream<T> values, String separator) {
        Map<T, Integer> counts = new TreeMap<>();
        values.forEach(value -> counts.merge(value, 1, Integer::sum));
        return counts.keySet().stream()
                .map(value -> value + " " + counts.get(value))
                .collect(Collectors.joining(separator));
    }

    public static String time(@Nullable Double nanos) {
        return scaled(nanos, " ns", " us", " ms", " s");
    }

    public static String bytes(@Nullable Double bytes) {
        return scaled(bytes == null ? null : Math.rint(bytes), " B", " kB", " MB", " GB");
    }

    public static String ratio(double ratio) {
        if (ratio >= 999.5) {
            return count(new BigDecimal(ratio).round(DIGITS).longValue()) + "x";
        }
        return (ratio >= 0.1 && ratio < 9.995 ? String.format(Locale.ROOT, "%.2f", ratio) : plain(ratio)) + "x";
    }

    /** Returns a ratio with its interval, if it has one. */
    public static String ratio(Estimate ratio) {
        return ratio(ratio.value()) + (ratio.hasInterval() ? " (" + interval(ratio, Numbers::ratio) + ")" : "");
    }

    public static String range(DoubleSummaryStatistics ratios) {
        return ratio(ratios.getMin()) + (ratios.getCount() == 1 ? "" : " to " + ratio(ratios.getMax()));
    }

    public static String percent(double share) {
        return plain(100 * share) + "%";
    }

    public static String interval(Estimate estimate, DoubleFunction<String> format) {
        return estimate.hasInterval() ? format.apply(estimate.low()) + " to " + format.apply(estimate.high()) : NONE;
    }

    private static String scaled(@Nullable Double value, String... units) {
        if (value == null || value.isNaN()) {
            return NONE;
        }
        int unit = 0;
        double scaled = value;
        while (scaled >= 999.5 && unit < units.length - 1) {
            scaled /= 1000;
            unit++;
        }
        return plain(scaled) + units[unit];
    }
}
