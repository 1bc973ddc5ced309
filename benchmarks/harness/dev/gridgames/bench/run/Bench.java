package dev.gridgames.bench.run;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Profile;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.process.Git;
import dev.gridgames.bench.process.Home;
import dev.gridgames.suite.Prepared;
import dev.gridgames.suite.Workload;
import dev.gridgames.suite.Wrong;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One run in the making: it has the machine to itself, runs heats, and gathers what they measure. */
public final class Bench implements AutoCloseable {
    private static final long PROGRESS_NANOS = 10_000_000_000L;
    private static final long LOAD_SAMPLE_NANOS = 8_000_000_000L;

    public final Home home;
    public final JmhArguments arguments;
    public final Host host = new Host();

    /** The rows of the report. */
    public final List<Timer> timers = new ArrayList<>();

    public final Set<String> notes = new LinkedHashSet<>();
    public final Map<String, String> flameGraphs = new LinkedHashMap<>();

    private final List<Profile> profiles = new ArrayList<>();
    private final FileChannel lock;
    private final String revision;

    public Bench(Home home, JmhArguments arguments) throws IOException {
        this.home = home;
        this.arguments = arguments;
        this.revision = new Git(home.project()).describe();
        // JMH would hold its lock only during a fork. Holding it throughout keeps any other JMH from cutting in.
        File lockFile = new File(System.getProperty("java.io.tmpdir"), "jmh.lock");
        if (lockFile.createNewFile()) {
            lockFile.setWritable(true, false);
        }
        lock = FileChannel.open(lockFile.toPath(), StandardOpenOption.WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            throw new BenchException(
                    "Another benchmark is running on this machine and holds JMH's lock. Try again when it has ended.");
        }
    }

    /** The one runner. Each round gives every unfinished heat a turn, in a new order, so that drift hits all alike. */
    public void run(String activity, List<Heat> heats) {
        List<Heat> open = new ArrayList<>(heats);
        open.removeIf(Heat::isDone);
        if (!open.isEmpty()) {
            System.out.println(activity);
        }
        long start = System.nanoTime();
        long shown = start;
        long sampled = start - LOAD_SAMPLE_NANOS;
        int turns = 0;
        while (!open.isEmpty()) {
            Collections.shuffle(open);
            for (Heat heat : List.copyOf(open)) {
                heat.takeTurn();
                turns++;
                if (heat.isDone()) {
                    open.remove(heat);
                }
                long now = System.nanoTime();
                if (now - sampled > LOAD_SAMPLE_NANOS) {
                    host.sampleLoad();
                    sampled = now;
                }
                int left = open.stream().mapToInt(Heat::roundsLeft).sum();
                if (now - shown > PROGRESS_NANOS && left > 0) {
                    System.out.println("  " + 100 * turns / (turns + left) + "% done, about "
                            + (1
                                    + Duration.ofNanos((now - start) / turns * left)
                                            .toSeconds()) + " s left");
                    shown = now;
                }
            }
        }
    }

    /** Profiles a row that has been timed, under a label. Where that cannot be done, the report says so and the rest stands. */
    public void profile(Timer timer, String label) throws IOException {
        Row row = timer.row().named(timer.row().workload(), label);
        if (row.isTimed()
                && profiles.stream()
                        .noneMatch(done -> done.workload().equals(row.workload())
                                && done.contender().equals(label))) {
            System.out.println("Profiling " + row.name());
            String file = "flame-" + (profiles.size() + 1) + ".html";
            try {
                profiles.add(new Profiler(home).profile(timer, row, file, page -> flameGraphs.put(file, page)));
            } catch (Timer.Crash | Wrong impossible) {
                notes.add("There is no profile of " + row.name() + ": " + impossible.getMessage() + ".");
            }
        }
    }

    /** Gives each row one more fork under the profilers in the user's options, and prints what they say. */
    public void runUsersProfilers() throws IOException {
        for (Timer timer : timers) {
            if (timer instanceof JmhTimer jmh && timer.row().isLive() && arguments.hasProfilers()) {
                try {
                    System.out.println("\nProfile of " + timer.row().name() + ":\n" + jmh.runUsersProfilers());
                } catch (Timer.Crash | Wrong impossible) {
                    notes.add("There is no profile of " + timer.row().name() + ": " + impossible.getMessage() + ".");
                }
            }
        }
    }

    /** Returns the run, or throws with every refusal and failure if it measured nothing. */
    public Run finish(Run.Purpose purpose, String command, Run.@Nullable Duel duel, @Nullable GateResult gate)
            throws IOException {
        List<Row> rows = timers.stream().map(Timer::row).toList();
        if (rows.stream().noneMatch(Row::isTimed)) {
            throw new BenchException(
                    rows.stream()
                            .map(row -> row.name()
                                    + (row.refusal().isEmpty()
                                            ? " FAILED: " + row.failure()
                                            : " refuses: " + row.refusal()))
                            .collect(Collectors.joining(
                                    "\n  ", "Nothing was measured, so no results were written.\n  ", "")),
                    rows.stream().anyMatch(row -> !row.failure().isEmpty())
                            ? BenchException.FAILED
                            : BenchException.BAD_USAGE);
        }
        List<Run.WorkloadInfo> workloads = new ArrayList<>();
        for (Prepared input : timers.stream()
                .flatMap(timer -> timer.input.stream())
                .distinct()
                .toList()) {
            workloads.add(describe(input));
        }
        return new Run(
                Disk.FORMAT,
                purpose,
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                revision,
                command,
                host.machine(),
                host.otherLoad(),
                workloads,
                timers.stream().map(timer -> timer.contender).distinct().toList(),
                rows,
                profiles,
                duel,
                List.copyOf(notes),
                gate);
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private static Run.WorkloadInfo describe(Prepared input) throws IOException {
        Workload workload = input.workload();
        long cases = (long) workload.repeat() * input.size();
        long share = workload.isAllAtOnce() ? 1 : cases;
        long bytes = Files.size(input.cases());
        String text = Numbers.count(cases, "case") + " (" + Numbers.bytes((double) bytes) + ")";
        String operation = switch (workload.times()) {
            case SOLVE ->
                "solves "
                        + (share == 1
                                ? Numbers.count(cases, "case")
                                : "one case of " + Numbers.count(cases) + ", taken in turn");
            case READ -> "reads " + text + " from memory";
            case TEXT -> "reads " + text + " from memory and answers them";
            case COMMAND ->
                "runs '" + workload.command() + "' as a process" + (workload.prints() > 0 ? "" : ", on " + text);
        };
        String form = switch (workload.form()) {
            case PLAIN -> "";
            case CRLF -> " The lines end in CRLF.";
            case COMMAS -> " Commas separate the values.";
        };
        boolean solves = workload.times() == Workload.Times.SOLVE;
        return new Run.WorkloadInfo(
                workload.name(),
                input.about(),
                "One operation " + operation + "." + form
                        + (workload.largest() == 1
                                ? ""
                                : " The numbers go up to " + Numbers.count(workload.largest()) + "."),
                workload.prints() > 0 ? workload.prints() : cases / share,
                workload.prints() > 0 ? 0 : workload.repeat() * input.cells() / share,
                solves ? workload.repeat() * input.states() / share : 0,
                solves || workload.prints() > 0 ? 0 : bytes,
                input.unchecked());
    }
}
