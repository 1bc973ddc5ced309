package dev.gridgames.bench.run;

import java.util.List;
import java.util.stream.Stream;

/** The named lists of workloads, each as {@code game/family-size}. Every solver that takes a workload is timed on it. */
public enum Catalogue {
    DEFAULT(3),
    FULL(5);

    /** A workload with this ending is timed from text, with the default solver. */
    static final String FROM_TEXT = "-text";

    private static final List<String> ALWAYS = List.of(
            "dots/most-states-20x20",
            "dots/contested-20x20",
            "dots/many-lengths-20x20",
            "dots/snake-20x20",
            "dots/nested-20x20",
            "dots/random-20x20",
            "dots/random-20x20-text",
            "dots/most-states-3x4",
            "dots/most-states-100x100",
            "parity/last-column-cut-8192x8192",
            "parity/last-column-cut-512x512",
            "parity/last-column-cut-512x512-text",
            "parity/last-column-cut-8x8");

    private static final List<String> ONLY_IN_FULL = List.of(
            "dots/most-states-40x40",
            "dots/most-states-60x60",
            "dots/nested-512x512",
            "dots/nested-2000x2000",
            "dots/nested-8192x8192",
            "dots/random-512x512",
            "dots/random-2000x2000",
            "dots/random-2000x2000-text",
            "dots/snake-2x500000",
            "dots/snake-500000x2",
            "parity/last-column-cut-12x12",
            "parity/last-column-cut-64x64",
            "parity/last-column-cut-2048x2048",
            "parity/last-column-cut-8192x8192-text",
            "parity/last-row-cut-8192x8192",
            "parity/no-cut-8x8",
            "parity/no-cut-64x64",
            "parity/no-cut-512x512",
            "parity/no-cut-8192x8192",
            "parity/no-cut-4x500000",
            "parity/no-cut-500000x4",
            "parity/sparse-512x512",
            "parity/sparse-2048x2048",
            "parity/sparse-8192x8192",
            "parity/sparse-2x500000",
            "parity/sparse-500000x2",
            "parity/sparse-corner-512x512",
            "parity/sparse-corner-2048x2048",
            "parity/sparse-corner-8192x8192",
            "parity/no-pivot-8192x8192",
            "parity/random-8192x8192");

    private final int forks;

    Catalogue(int forks) {
        this.forks = forks;
    }

    public int forks() {
        return forks;
    }

    List<String> workloads() {
        return this == FULL
                ? Stream.concat(ALWAYS.stream(), ONLY_IN_FULL.stream()).toList()
                : ALWAYS;
    }
}
