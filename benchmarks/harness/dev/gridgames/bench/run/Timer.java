package dev.gridgames.bench.run;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.process.Build;
import dev.gridgames.suite.Prepared;
import dev.gridgames.suite.Wrong;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Times one row, in a fresh process for each sample. Its first failure ends it, and no other row. */
public abstract class Timer {
    public final Row row;
    public final Run.ContenderInfo contender;

    /** The row's cases, unless it is a benchmark that makes its own. */
    public final Optional<Prepared> input;

    /** Multiplies every sample, to test the gate. */
    public double handicap = 1;

    final Bench bench;

    /** A process that threw, died or gave no result. */
    static final class Crash extends Exception {
        private static final long serialVersionUID = 1;

        Crash(String reason) {
            super(reason);
        }
    }

    Timer(Bench bench, String workload, Run.ContenderInfo contender, Optional<Prepared> input) {
        this.bench = bench;
        this.row = new Row(workload, contender.label());
        this.contender = contender;
        this.input = input;
    }

    /** Returns a new timer of the same row in another build. */
    public abstract Timer on(Build build);

    /** Returns whether its forks have run on one thread of a warm JVM, which makes them the least noisy. */
    public abstract boolean isQuiet();

    /** Returns the forks that it should have, where a run usually takes so many. */
    public abstract int forksWanted(int usual);

    /** Returns a new sample, unless it refuses or only has to run. No command takes the flags for the JIT compiler. */
    abstract Optional<Fork> measure(boolean onlyRun, List<String> jitFlags) throws IOException, Crash;

    /** Runs under async-profiler, and returns its samples: a line for each stack, with its weight. */
    abstract List<String> profile(Path profiler, String event) throws IOException, Crash;

    /** Runs it without timing it, and returns whether it neither refused nor failed. */
    public final boolean tryOut() {
        fork(true, List.of());
        return row.isLive();
    }

    final void fork(boolean onlyRun, List<String> jitFlags) {
        try {
            try {
                measure(onlyRun, jitFlags).ifPresent(fork -> row.forks.add(fork.times(handicap)));
            } catch (Wrong wrong) {
                fail(wrong);
            }
        } catch (Crash crash) {
            row.failure = crash.getMessage();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void fail(Wrong wrong) throws IOException {
        String name = row.name().replaceAll("[^\\w.-]+", "-").replaceFirst("(?<=.{120}).+", "");
        Path saved = bench.home.project().resolve("target/failures/" + name + ".in");
        Disk.write(saved, new String(input.orElseThrow().slice(wrong.index, wrong.index + 1), StandardCharsets.UTF_8));
        row.failure = "on case " + (wrong.index + 1) + ", " + wrong.getMessage() + ". The case is saved in "
                + Disk.shown(saved);
        if (wrong.disproves) {
            String proof = row.name() + " has a play that wins on replay: " + row.failure + ".";
            throw new BenchException(
                    "Our own solvers are wrong, so nothing was written. " + proof, BenchException.FAILED);
        }
    }
}
