package dev.gridgames.bench.run;

import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.process.Build;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.Uncheck;

/** Times one row, in a fresh process for each sample. Its first failure ends it, and no other row. */
public abstract class Timer {
    /** The slowdown, in percent, that the gate allows on one thread of a warm JVM, and anywhere else. */
    public static final double USUAL_TOLERANCE = 5;

    public static final double WIDE_TOLERANCE = 10;

    public final Row row;
    public final Entrant entrant;
    protected final Bench bench;
    protected final Build build;

    /**
     * What a row is, in any build.
     *
     * @param tolerance its own, in percent, or 0
     * @param optional whether a run may leave it out when no edit reaches it
     */
    public record Entrant(Run.WorkloadInfo workload, Run.ContenderInfo contender, double tolerance, boolean optional) {}

    protected Timer(Bench bench, Entrant entrant, Build build) {
        this.bench = bench;
        this.entrant = entrant;
        this.build = build;
        this.row = new Row(entrant.workload.name(), entrant.contender.label());
    }

    /** Returns a new timer of the same row in another build. */
    public abstract Timer on(Build other);

    /** Returns the slowdown that the gate allows it, in percent. */
    public abstract double tolerance();

    /** Returns the forks that it should have in a report. */
    public abstract int forksWanted(int fewest);

    /** Returns whether all of a process is timed, from its start to its end. */
    public abstract boolean isWholeProcess();

    /** Returns a new sample, or throws {@link RowFailure}. */
    protected abstract Fork measure() throws IOException;

    /**
     * Runs all that a timed fork would, with more flags for the JVM, or throws {@link RowFailure}.
     *
     * @param longer whether it should measure for several times as long, if it is short
     * @return the moment from which it would have been timed
     */
    protected abstract Instant runUntimed(List<String> flags, boolean longer) throws IOException;

    /** Returns the bytes of an operation in iterations that are several times as long, or NaN if it has none such. */
    public double bytesInLongerIterations() throws IOException {
        return Double.NaN;
    }

    /** Runs it without timing it, and returns whether it neither refused nor failed. */
    public final boolean tryOut(List<String> flags) {
        return attempt(() -> runUntimed(flags, false));
    }

    /** Takes one more sample, and returns whether it neither refused nor failed. */
    public final boolean fork() {
        return attempt(() -> row.forks.add(measure()));
    }

    private boolean attempt(IORunnable process) {
        try {
            Uncheck.run(process);
        } catch (RowFailure ended) {
            row.refusal = ended.isRefusal ? ended.getMessage() : "";
            row.failure = ended.isRefusal ? "" : ended.getMessage();
        }
        return row.isLive();
    }
}
