package dev.gridgames.bench.gate;

import dev.gridgames.bench.run.Jmh;

/** Two neighbouring forks of one benchmark: nanoseconds and bytes an operation, for each build. */
record Pair(double baselineNanos, double currentNanos, double baselineBytes, double currentBytes) {
    /** Measures a fresh pair each time. */
    interface Source {
        Pair measure(String benchmark) throws Jmh.Crash;
    }

    double ratio() {
        return currentNanos / baselineNanos;
    }
}
