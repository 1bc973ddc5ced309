package dev.gridgames.bench.gate;

import dev.gridgames.bench.plan.Shell;
import java.math.BigDecimal;

/**
 * The gate's controls.
 *
 * @param revision the baseline, or an empty string for the accepted one
 * @param tolerance the tolerated slowdown, in percent
 * @param always whether to time the baseline even on rows whose code has not changed
 * @param strict whether it is a failure that a row could not be judged
 * @param forks the fewest forks of the current code on each row
 */
public record GateOptions(String revision, double tolerance, boolean always, boolean strict, int forks) {
    public static final double DEFAULT_TOLERANCE = 10;

    /** Returns the Maven properties that ask for these again. */
    public String properties() {
        return Shell.property("bench.baseline", revision)
                + Shell.property("bench.tolerance", tolerance == DEFAULT_TOLERANCE ? "" : percent())
                + (always ? " -Dbench.always" : "")
                + (strict ? " -Dbench.strict" : "");
    }

    String percent() {
        return BigDecimal.valueOf(tolerance).stripTrailingZeros().toPlainString();
    }
}
