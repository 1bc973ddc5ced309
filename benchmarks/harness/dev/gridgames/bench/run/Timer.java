package dev.gridgames.bench.run;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Home;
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
    /** The row's cases, unless it is a benchmark that makes its own. */
    public final Optional<Prepared> input;

    public final Run.ContenderInfo contender;

    /** Multiplies every sample, to test the gate. */
    public double handicap = 1;

    final Home home;
    Row row;

    /** A process that threw, died or gave no result. */
    static final class Crash extends Exception {
        private static final long serialVersionUID = 1;

        Crash(String reason) {
            super(reason);
        }
    }

    private interface Attempt {
        void run() throws IOException, Crash;
    }

    Timer(Home home, Optional<Prepared> input, Run.ContenderInfo contender, Row row) {
        this.home = home;
        this.input = input;
        this.contender = contender;
        this.row = row;
    }

    public final Row row() {
        return row;
    }

    /** Returns a new timer of the same row in another build. */
    public abstract Timer on(Build build);

    /** Returns whether its forks have run on one thread of a warm JVM, which makes them the least noisy. */
    public abstract boolean isQuiet();

    /** Returns the forks that it should have, where a run usually takes so many. */
    public abstract int forksWanted(int usual);

    /** Returns a new sample, or nothing after a refusal. {@code jitFlags} are for a warm JVM, and no command takes them. */
    abstract Optional<Fork> measure(List<String> jitFlags) throws IOException, Crash;

    abstract void runOnce() throws IOException, Crash;

    /** Runs under async-profiler, and returns its samples: a line for each stack, with its weight. */
    abstract List<String> profile(Path profiler, String event) throws IOException, Crash;

    /** Runs it without timing it, and returns the row with any refusal or failure. */
    public final Row tryOut() {
        attempt(this::runOnce);
        return row;
    }

    public final void refuse(String reason) {
        row = row.refusing(reason);
    }

    final void fork(List<String> jitFlags) {
        attempt(() -> measure(jitFlags).ifPresent(fork -> row = row.with(fork.times(handicap))));
    }

    private void attempt(Attempt attempt) {
        try {
            try {
                attempt.run();
            } catch (Wrong wrong) {
                String failure = "on case " + (wrong.index + 1) + ", " + wrong.getMessage() + ". The case is saved in "
                        + save(wrong.index);
                if (wrong.disproves) {
                    throw new BenchException(
                            "Our own solvers are wrong, so nothing was written. " + row.name()
                                    + " has a play that wins on replay: " + failure + ".",
                            BenchException.FAILED);
                }
                row = row.failing(failure);
            }
        } catch (Crash crash) {
            row = row.failing(crash.getMessage());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private String save(int index) throws IOException {
        Path saved = home.project()
                .resolve("target/failures/"
                        + row.name().replaceAll("[^\\w.-]+", "-").replaceFirst("(?<=.{120}).+", "") + ".in");
        Disk.write(saved, new String(input.orElseThrow().slice(index, index + 1), StandardCharsets.UTF_8));
        return Disk.shown(saved);
    }
}
