package dev.gridgames.bench.run;

import dev.gridgames.RefusedException;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.process.Build;
import dev.gridgames.suite.Failure;
import dev.gridgames.suite.Prepared;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.Uncheck;

/** Times one row, in a fresh process for each sample. Its first failure ends it, and no other row. */
public abstract class Timer {
    public final Row row;
    public final Run.ContenderInfo contender;

    /** The row's cases, unless it is a benchmark that makes its own. */
    public final Optional<Prepared> input;

    /** Multiplies every sample, to test the gate. */
    public double handicap = 1;

    final Bench bench;
    final Build build;

    Timer(Bench bench, String workload, Run.ContenderInfo contender, Optional<Prepared> input, Build build) {
        this.bench = bench;
        this.row = new Row(workload, contender.label());
        this.contender = contender;
        this.input = input;
        this.build = build;
    }

    /** Returns a new timer of the same row in another build. */
    public abstract Timer on(Build other);

    /** Returns whether its forks have run on one thread of a warm JVM, which makes them the least noisy. */
    public abstract boolean isQuiet();

    /** Returns the forks that it should have, where a run usually takes so many. */
    public abstract int forksWanted(int usual);

    /** Returns a new sample. No command takes the flags for the JIT compiler. */
    abstract Fork measure(List<String> jitFlags) throws IOException;

    abstract void runBriefly() throws IOException;

    /** Runs under async-profiler, and returns its samples: a line for each stack, with its weight. */
    abstract List<String> profile(Path profiler, String event) throws IOException;

    /** Runs it without timing it, and returns whether it neither refused nor failed. */
    public final boolean tryOut() {
        return attempt(this::runBriefly);
    }

    final void fork(List<String> jitFlags) {
        attempt(() -> row.forks.add(measure(jitFlags).times(handicap)));
    }

    private boolean attempt(IORunnable process) {
        try {
            Uncheck.run(process);
        } catch (RefusedException refused) {
            row.refusal = refused.reason();
        } catch (Failure failed) {
            row.failure = failed.getMessage();
            if (failed.index >= 0 && input.isPresent()) {
                Uncheck.run(() -> saveCase(input.get(), failed));
            }
        }
        return row.isLive();
    }

    private void saveCase(Prepared cases, Failure failed) throws IOException {
        String name = row.name().replaceAll("[^\\w.-]+", "-").replaceFirst("(?<=.{120}).+", "");
        Path saved = bench.home.project().resolve("target/failures/" + name + ".in");
        Disk.write(saved, new String(cases.slice(failed.index, failed.index + 1), StandardCharsets.UTF_8));
        row.failure = "on case " + (failed.index + 1) + ", " + failed.getMessage() + ". The case is saved in "
                + Disk.shown(saved);
        if (failed.disproves) {
            String proof = row.name() + " has a play that wins on replay: " + row.failure + ".";
            throw new BenchException(
                    "Our own solvers are wrong, so nothing was written. " + proof, BenchException.FAILED);
        }
    }
}
