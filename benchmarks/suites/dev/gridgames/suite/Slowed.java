package dev.gridgames.suite;

import java.io.IOException;
import org.openjdk.jmh.infra.Blackhole;

/** A planted slowdown, for testing the gate: spins in proportion to an operation's own time, and allocates nothing. */
public final class Slowed implements Operation {
    /** Calls are slowed in spells of about this length, so that reading the clock adds next to nothing. */
    private static final long SPELL_NANOS = 50_000;

    private final Operation original;
    private final double factor;
    private int callsInSpell = 1;
    private int calls;
    private long spellStart;

    Slowed(Operation original, double factor) {
        this.original = original;
        this.factor = factor;
    }

    /** Spins until the time since {@code start} has grown by a factor, and returns the time then. */
    public static long stretch(long start, double factor) {
        long now = System.nanoTime();
        long end = start + (long) ((now - start) * factor);
        while (now - end < 0) {
            now = System.nanoTime();
        }
        return now;
    }

    @Override
    public void resume() {
        calls = 0;
        spellStart = System.nanoTime();
    }

    @Override
    public void run(Blackhole sink) throws IOException {
        original.run(sink);
        if (++calls == callsInSpell) {
            long end = stretch(spellStart, factor);
            callsInSpell *= end - spellStart < SPELL_NANOS ? 2 : 1;
            calls = 0;
            spellStart = end;
        }
    }
}
