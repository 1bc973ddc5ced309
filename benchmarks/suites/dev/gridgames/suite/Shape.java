package dev.gridgames.suite;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A family of cases at one size, as in {@code most-states-20x20}. */
public record Shape(String family, int rows, int columns) {
    private static final Pattern FAMILY_AND_SIZE = Pattern.compile("([a-z-]+)-(\\d{1,9})x(\\d{1,9})");
    private static final int SMALL_CELLS = 1024;
    private static final int SMALL_POOL = 1024;
    private static final int LARGE_POOL = 4;
    private static final int LARGE_POOL_CELLS = 1 << 20;

    /** Returns the shape that a name starts with. */
    public static Optional<Shape> in(String name) {
        Matcher parts = FAMILY_AND_SIZE.matcher(name);
        return parts.lookingAt()
                ? Optional.of(
                        new Shape(parts.group(1), Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3))))
                : Optional.empty();
    }

    static Shape of(String name) {
        return in(name).orElseThrow(
                        () -> new IllegalArgumentException("found '" + name + "', expected FAMILY-ROWSxCOLUMNS"));
    }

    public long cells() {
        return (long) rows * columns;
    }

    public String size() {
        return rows + "x" + columns;
    }

    /** Returns a number of positions that has too many branches for a processor to learn. */
    public int poolSize() {
        return cells() <= SMALL_CELLS
                ? SMALL_POOL
                : (int) Math.max(1, Math.min(LARGE_POOL, LARGE_POOL_CELLS / cells()));
    }

    @Override
    public String toString() {
        return family + "-" + size();
    }
}
