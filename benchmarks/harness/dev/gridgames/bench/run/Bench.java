package dev.gridgames.bench.run;

import dev.gridgames.RefusedException;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.process.Builds;
import dev.gridgames.bench.process.Home;
import dev.gridgames.bench.process.OuterMaven;
import dev.gridgames.suite.Failure;
import dev.gridgames.suite.Prepared;
import dev.gridgames.suite.Workload;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.function.IORunnable;

/** One run in the making: it has the machine to itself, runs heats, and gathers what they measure. */
public final class Bench implements AutoCloseable {
    private static final long PROGRESS_NANOS = 10_000_000_000L;

    public final Home home;
    public final Builds builds;
    public final JmhArguments arguments;
    public final Host host = new Host();
    public final Run run = new Run();

    /** The rows of the report. */
    public final List<Timer> timers = new ArrayList<>();

    private final FileChannel lock;

    /** {@code arguments} are the user's options for JMH. */
    public Bench(Home home, OuterMaven maven, String arguments) throws IOException {
        this.home = home;
        this.arguments = new JmhArguments(arguments);
        this.builds = new Builds(home, maven.command(), this.arguments.mode());
        run.revision = home.git().describe();
        // JMH would hold its lock only during a fork. Holding it throughout keeps any other JMH from cutting in.
        File lockFile = new File(System.getProperty("java.io.tmpdir"), "jmh.lock");
        if (lockFile.createNewFile()) {
            lockFile.setWritable(true, false);
        }
        lock = FileChannel.open(lockFile.toPath(), StandardOpenOption.WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            throw new BenchException(
                    "Another benchmark is running on this machine and holds JMH's lock. Try again later.");
        }
    }

    /** The one runner. Each round gives every unfinished heat a turn, in a new order, so that drift hits all alike. */
    public void time(String purpose, List<Heat> heats) {
        List<Heat> open = new ArrayList<>(heats);
        open.removeIf(Heat::isDone);
        if (!open.isEmpty()) {
            System.out.println("Timing " + purpose);
            host.sampleLoad();
        }
        long start = System.nanoTime();
        long shown = start;
        for (int turns = 0; !open.isEmpty(); ) {
            Collections.shuffle(open);
            for (Heat heat : List.copyOf(open)) {
                heat.takeTurn();
                turns++;
                if (heat.isDone()) {
                    open.remove(heat);
                }
                int left = open.stream().mapToInt(Heat::roundsLeft).sum();
                if (System.nanoTime() - shown > PROGRESS_NANOS && left > 0) {
                    shown = System.nanoTime();
                    long seconds = 1 + (shown - start) / turns * left / 1_000_000_000;
                    System.out.println("  " + 100 * turns / (turns + left) + "% done, about " + seconds + " s left");
                    host.sampleLoad();
                }
            }
        }
    }

    /** Profiles a row that has been timed. */
    public void profile(Timer timer) throws IOException {
        Row row = timer.row;
        if (row.isTimed() && run.profiles.stream().noneMatch(done -> done.isOf(row))) {
            System.out.println("Profiling " + row.name());
            tryToProfile(row, () -> Profiler.profile(timer, run));
        }
    }

    /** Runs the profilers in the user's options. Then returns the run, or throws with every reason if it measured nothing. */
    public Run finish(Run.Purpose purpose, String command) throws IOException {
        StringBuilder reasons = new StringBuilder("Nothing was measured, so no results were written.");
        Set<Prepared> described = new HashSet<>();
        for (Timer timer : timers) {
            Row row = timer.row;
            if (timer instanceof JmhTimer jmh && row.isLive() && arguments.hasProfilers()) {
                tryToProfile(
                        row, () -> System.out.println("\nProfile of " + row.name() + ":\n" + jmh.runUsersProfilers()));
            }
            reasons.append("\n  " + row.name() + (row.refusal.isEmpty() ? " FAILED: " : " refuses: ") + row.failure
                    + row.refusal);
            run.rows.add(row);
            run.contenders.add(timer.contender);
            timer.input.filter(described::add).ifPresent(input -> run.workloads.add(describe(input)));
        }
        if (run.rows.stream().noneMatch(Row::isTimed)) {
            throw new BenchException(
                    reasons.toString(), run.failures().isEmpty() ? BenchException.BAD_USAGE : BenchException.FAILED);
        }
        run.purpose = purpose;
        run.command = command;
        run.date = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        run.machine = host.machine();
        run.otherLoad = host.otherLoad();
        return run;
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    /** Where a profile cannot be made, the report says so and the rest stands. */
    private void tryToProfile(Row row, IORunnable profiler) throws IOException {
        try {
            profiler.run();
        } catch (Failure | RefusedException impossible) {
            run.notes.add("There is no profile of " + row.name() + ": " + impossible.getMessage() + ".");
        }
    }

    private static Run.WorkloadInfo describe(Prepared input) {
        Workload workload = input.workload;
        long all = (long) workload.repeat * input.size();
        long bytes = workload.times == Workload.Times.SOLVE || workload.prints > 0
                ? 0
                : input.cases().toFile().length();
        String cases = Numbers.count(all, "case") + (bytes == 0 ? "" : " (" + Numbers.bytes((double) bytes) + ")");
        long share = workload.isAllAtOnce() ? 1 : all;
        String operation = switch (workload.times) {
            case SOLVE -> "One operation solves " + (share == 1 ? cases : "one of " + cases + ", taken in turn") + ".";
            case READ -> "One operation reads " + cases + " from memory.";
            case TEXT -> "One operation reads " + cases + " from memory and answers them.";
            case COMMAND -> "One operation runs '" + workload.command + "'" + (bytes == 0 ? "." : " on " + cases + ".");
        };
        operation += workload.form == Workload.Form.CRLF ? " The lines end in CRLF." : "";
        operation += workload.form == Workload.Form.COMMAS ? " Commas separate the values." : "";
        operation += workload.largest == 1 ? "" : " The numbers go up to " + Numbers.count(workload.largest) + ".";
        long times = workload.prints > 0 ? workload.prints : workload.repeat;
        long states = workload.times == Workload.Times.SOLVE ? times * input.states / share : 0;
        return new Run.WorkloadInfo(
                workload.name,
                workload.about,
                operation,
                times * input.size() / share,
                times * input.cells / share,
                states,
                bytes,
                input.unchecked);
    }
}
