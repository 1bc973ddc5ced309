package dev.gridgames.bench.report;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The family and size of a workload whose name says no more than those, as {@code random-20x30} does. */
record Size(String family, String text, double product) {
    private static final Pattern NAME = Pattern.compile("([a-z-]+)-((\\d{1,9})x(\\d{1,9}))");

    static Optional<Size> of(String name) {
        Matcher parts = NAME.matcher(name);
        return parts.matches()
                ? Optional.of(new Size(
                        parts.group(1),
                        parts.group(2),
                        Double.parseDouble(parts.group(3)) * Double.parseDouble(parts.group(4))))
                : Optional.empty();
    }
}
