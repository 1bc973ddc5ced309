package dev.gridgames.suite;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The benchmarks' one list of the games. The harness learns of them from here alone. */
public final class Suites {
    /** A fork makes only the suite that it needs, so that its classes show it to be untouched by the other game. */
    private static final Map<String, Supplier<Suite<?, ?>>> BY_GAME =
            new TreeMap<>(Map.of("dots", DotsSuite::new, "parity", ParitySuite::new));

    private Suites() {}

    public static List<Suite<?, ?>> all() {
        return BY_GAME.values().stream().<Suite<?, ?>>map(Supplier::get).toList();
    }

    public static Optional<Suite<?, ?>> of(String game) {
        return Optional.ofNullable(BY_GAME.get(game)).map(Supplier::get);
    }
}
