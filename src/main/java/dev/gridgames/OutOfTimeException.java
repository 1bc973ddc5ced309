package dev.gridgames;

import java.math.BigDecimal;
import java.time.Duration;

/** The work on a position reached its {@linkplain Limits#timeLimit time limit}. The message gives the bounds proved. */
public final class OutOfTimeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int atLeast;
    private final int atMost;

    /** Reports how far a search had come at this limit. */
    public OutOfTimeException(Duration limit, Limits.Progress reached) {
        super("reached the time limit of "
                + BigDecimal.valueOf(limit.toNanos(), 9).stripTrailingZeros().toPlainString() + " s"
                + (reached.atLeast() == reached.atMost() ? " while judging the edges" : "")
                + ", having proved that " + reached.proved());
        this.atLeast = reached.atLeast();
        this.atMost = reached.atMost();
    }

    /** Returns a number that the margin is proved to reach. */
    public int atLeast() {
        return atLeast;
    }

    /** Returns a number that the margin is proved not to pass. */
    public int atMost() {
        return atMost;
    }
}
