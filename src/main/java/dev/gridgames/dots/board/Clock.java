package dev.gridgames.dots.board;

import dev.gridgames.Limits;
import dev.gridgames.OutOfTimeException;
import dev.gridgames.Position;
import java.time.Duration;
import java.util.concurrent.CancellationException;

/**
 * Stops one thread's work on one board at the time limit, or at an interrupt. It starts at its first {@link #check}, so
 * a small job never reads the time, and it stands still from a {@link #pause} to the next check.
 */
public final class Clock {
    /** A step takes some nanoseconds. */
    private static final int STEPS_PER_CHECK = 1 << 15;

    /** The steps of unknown cost to take before the first call of {@link #pace}. */
    public static final int FIRST_PACE = 32;

    private static final int MAX_PACE = 1024;
    private static final long NANOS_PER_PACE = 1_000_000;

    private final Limits limits;
    private int pace = FIRST_PACE;
    private int stepsLeft = STEPS_PER_CHECK;
    private boolean isRunning;
    private long lastReading;
    private long nanosSpent;
    private int atLeast;
    private int atMost;

    public Clock(Limits limits, Position board) {
        this(limits, board.rows() * board.columns());
    }

    private Clock(Limits limits, int boxes) {
        this.limits = limits;
        this.atLeast = -boxes;
        this.atMost = boxes;
    }

    /** Returns a clock that only an interrupt stops. */
    public static Clock untimed() {
        return new Clock(Limits.DEFAULT.withTimeLimit(Duration.ZERO), 0);
    }

    /** Notes the bounds on the board's margin that a time-out reports. */
    public void proved(int atLeast, int atMost) {
        this.atLeast = atLeast;
        this.atMost = atMost;
    }

    /** Counts steps of work, and checks now and then. */
    public void tick(int steps) {
        stepsLeft -= steps;
        if (stepsLeft < 0) {
            stepsLeft = STEPS_PER_CHECK;
            check();
        }
    }

    /** Checks, and returns how many steps of unknown cost to take before the next call: more while they prove quick. */
    public int pace() {
        long before = nanosSpent;
        check();
        pace = nanosSpent - before < NANOS_PER_PACE ? Math.min(2 * pace, MAX_PACE) : (pace + 3) / 4;
        return pace;
    }

    /** Throws if the thread is interrupted, or the time is up. */
    public void check() {
        long now = System.nanoTime();
        nanosSpent += isRunning ? now - lastReading : 0;
        lastReading = now;
        isRunning = false;
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the work on the board was interrupted");
        }
        if (!limits.timeLimit().isZero() && Duration.ofNanos(nanosSpent).compareTo(limits.timeLimit()) >= 0) {
            throw new OutOfTimeException(limits.timeLimit(), progress(0));
        }
        isRunning = true;
    }

    /** Ends a question, so that what the caller does before the next one is not counted. */
    public void pause() {
        nanosSpent += isRunning ? System.nanoTime() - lastReading : 0;
        isRunning = false;
    }

    /** Returns how things stood at the last check. */
    public Limits.Progress progress(long nodes) {
        return new Limits.Progress(Duration.ofNanos(nanosSpent), nodes, atLeast, atMost);
    }
}
