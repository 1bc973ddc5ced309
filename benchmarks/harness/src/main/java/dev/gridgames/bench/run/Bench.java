package dev.gridgames.bench.run;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Builds;
import dev.gridgames.bench.process.Home;
import dev.gridgames.bench.process.Project;
import dev.gridgames.bench.process.Shell;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOSupplier;

/** One run in the making: it has the machine to itself, starts forks, and gathers what they measure. */
public final class Bench implements AutoCloseable {
    private static final long PROGRESS_NANOS = 15_000_000_000L;

    public final Home home;
    public final Builds builds;
    public final JmhArguments arguments;
    public final Machine machine = new Machine();
    public final Run run = new Run();

    /** The rows of the report. */
    public final List<Timer> timers = new ArrayList<>();

    private final Map<String, HostProcess> hosts = new HashMap<>();
    private final FileChannel lock;
    private long progressShown = System.nanoTime();

    /** {@code arguments} are the user's options for JMH. */
    public Bench(Home home, String arguments) throws IOException {
        this.home = home;
        this.arguments = new JmhArguments(arguments);
        this.builds = new Builds(home, this.arguments.mode());
        Project project = home.project();
        run.revision = home.git()
                .describe(Shell.words(
                        project.codeSources().paths(),
                        project.benchmarkSources().paths()));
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

    /** Gives every unfinished lineup a turn, again and again and each time in a new order, so that drift hits all alike. */
    public void time(String purpose, List<Lineup> lineups) {
        List<Lineup> open = new ArrayList<>(lineups);
        open.removeIf(lineup -> lineup.roundsLeft() == 0);
        if (!open.isEmpty()) {
            System.out.println("Timing " + purpose);
            machine.sampleLoad();
        }
        while (!open.isEmpty()) {
            Collections.shuffle(open);
            for (Lineup lineup : open) {
                lineup.takeTurn();
                progress(() -> timeLeft(open));
            }
            open.removeIf(lineup -> lineup.roundsLeft() == 0);
        }
    }

    /** Prints a line now and then. To be called between forks, when it can also see how busy the machine is. */
    public void progress(Supplier<String> line) {
        if (System.nanoTime() - progressShown > PROGRESS_NANOS) {
            System.out.println("  " + line.get());
            machine.sampleLoad();
            progressShown = System.nanoTime();
        }
    }

    /** Profiles a row that has been timed, for the report. Returns its samples, or nothing if that cannot be done. */
    public Optional<Samples> profile(Timer timer) throws IOException {
        Row row = timer.row;
        if (!row.isTimed() || run.profiles.stream().anyMatch(done -> done.isOf(row))) {
            return Optional.empty();
        }
        System.out.println("Profiling " + row.name());
        return tryToProfile(row, () -> Profiler.profile(timer, run));
    }

    /** Runs the profilers in the user's options. Then returns the run, or throws with every reason if it measured nothing. */
    public Run finish(Run.Purpose purpose, String command) throws IOException {
        StringBuilder reasons = new StringBuilder("Nothing was measured, so no results were written.");
        for (Timer timer : timers) {
            Row row = timer.row;
            if (timer instanceof JmhTimer jmh
                    && row.isLive()
                    && !arguments.profilers().isEmpty()) {
                tryToProfile(row, jmh::runUsersProfilers)
                        .ifPresent(text -> System.out.println("\nProfile of " + row.name() + ":\n" + text));
            }
            reasons.append("\n  " + row.name() + (row.refusal.isEmpty() ? " FAILED: " : " refuses: ") + row.failure
                    + row.refusal);
            run.rows.add(row);
            run.contenders.add(timer.entrant.contender());
        }
        timers.stream()
                .map(timer -> timer.entrant.workload())
                .filter(info -> !info.operation().isEmpty())
                .distinct()
                .forEach(run.workloads::add);
        if (run.rows.stream().noneMatch(Row::isTimed)) {
            throw new BenchException(
                    reasons.toString(), run.failures().isEmpty() ? BenchException.BAD_USAGE : BenchException.FAILED);
        }
        run.purpose = purpose;
        run.command = command;
        run.date = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        run.machine = machine.description();
        run.otherLoad = machine.otherLoad();
        return run;
    }

    @Override
    public void close() throws IOException {
        hosts.values().forEach(HostProcess::close);
        lock.close();
    }

    HostProcess hostOf(Build build) {
        return hosts.computeIfAbsent(build.classPath(), classPath -> new HostProcess(home, classPath, home.top()));
    }

    /** A lineup that has had no turn yet counts as the mean of those that have. */
    private static String timeLeft(List<Lineup> open) {
        double usual = open.stream()
                .mapToLong(lineup -> lineup.timeOfRound().toMillis())
                .filter(millis -> millis > 0)
                .average()
                .orElse(0);
        double millis = 0;
        for (Lineup lineup : open) {
            millis += lineup.roundsLeft()
                    * (lineup.timeOfRound().isZero()
                            ? usual
                            : lineup.timeOfRound().toMillis());
        }
        return "about " + Math.round(millis / 1000) + " s left";
    }

    /** Where a profile cannot be made, the report says so and the rest stands. */
    private <T> Optional<T> tryToProfile(Row row, IOSupplier<T> profiler) throws IOException {
        try {
            return Optional.of(profiler.get());
        } catch (RowFailure impossible) {
            run.notes.add("There is no profile of " + row.name() + ": " + impossible.getMessage() + ".");
            return Optional.empty();
        }
    }
}
