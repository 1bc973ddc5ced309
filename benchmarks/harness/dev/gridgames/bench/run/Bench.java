package dev.gridgames.bench.run;

import com.google.gson.JsonObject;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.JmhJson;
import dev.gridgames.bench.data.Profile;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.data.SavedRun;
import dev.gridgames.bench.plan.Contender;
import dev.gridgames.bench.plan.Git;
import dev.gridgames.bench.plan.Home;
import dev.gridgames.bench.plan.Input;
import dev.gridgames.bench.plan.Jvm;
import dev.gridgames.bench.plan.Workload;
import dev.gridgames.suite.Answers;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run in the making: it has the machine to itself, opens lanes, and gathers what they measure. */
public final class Bench implements AutoCloseable {
    public final Home home;
    public final Rounds rounds;
    private final JmhArguments arguments;
    private final Host host = new Host();
    private final FileChannel lock;
    private final String revision;
    private final List<Lane> reported = new ArrayList<>();
    private final Map<String, Run.ContenderInfo> contenders = new LinkedHashMap<>();
    private final Map<String, AtomicInteger> warmUps = new HashMap<>();
    private final List<Profile> profiles = new ArrayList<>();
    private final Map<String, String> flameGraphs = new LinkedHashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();

    public Bench(Home home, JmhArguments arguments) throws IOException {
        this.home = home;
        this.arguments = arguments;
        this.rounds = new Rounds(host);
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
        System.setProperty("jmh.ignoreLock", "true");
    }

    /** Opens a lane for each contender, all of one build. They stay out of the report unless {@link #report} is told. */
    public List<Lane> lanes(Input<?> input, List<Contender> ofOneBuild) throws IOException {
        List<String> refusals = Contender.refusals(ofOneBuild, input);
        List<Lane> lanes = new ArrayList<>();
        for (Contender contender : ofOneBuild) {
            boolean wholeProcess = input.workload.times() == Workload.Times.COMMAND;
            AtomicInteger warmUp = warmUps.computeIfAbsent(
                    input.workload.name() + "/" + contender.solver(), unused -> new AtomicInteger(1));
            Timer timer = wholeProcess
                    ? new CommandTimer(input, contender, home.newFolder("lane"))
                    : new JmhTimer(input, contender, arguments, home.newFolder("lane"), warmUp);
            Jvm jvm = contender.jvm();
            String flags = (wholeProcess ? jvm.flags() : jvm.forkFlags())
                    .stream().map(JmhJson::withoutFolders).collect(Collectors.joining(" "));
            lanes.add(new Lane(
                    input, contender.label(), timer, jvm.version(), flags, refusals.get(lanes.size()), home.project()));
        }
        return lanes;
    }

    public Lane lane(Input<?> input, String label, Timer timer, String jdk) {
        return new Lane(input, label, timer, jdk, "", "", home.project());
    }

    /** Puts a lane in the report. */
    public void report(Lane lane, Contender contender) throws IOException {
        Run.ContenderInfo known = contenders.get(lane.input.workload.game() + "/" + lane.label);
        report(lane, known != null ? known : contender.info(lane.input.workload));
    }

    public void report(Lane lane, Run.ContenderInfo contender) {
        reported.add(lane);
        contenders.putIfAbsent(contender.game() + "/" + contender.label(), contender);
    }

    public void note(String sentence) {
        notes.add(sentence);
    }

    /** Profiles the reported lanes that are wanted. */
    public void profileEach(Predicate<Row> wanted) throws IOException {
        for (Lane lane : reported) {
            if (wanted.test(lane.row())) {
                profile(lane);
            }
        }
    }

    /** Profiles a lane that has been timed. Where that cannot be done, the report says so and the rest stands. */
    public void profile(Lane lane) throws IOException {
        Row row = lane.row();
        if (!row.isTimed()
                || profiles.stream()
                        .anyMatch(done ->
                                Row.name(done.workload(), done.contender()).equals(row.name()))) {
            return;
        }
        System.out.println("Profiling " + row.name());
        String file = "flame-" + (profiles.size() + 1) + ".html";
        try {
            profiles.add(new Profiler(home).profile(lane, file, page -> flameGraphs.put(file, page)));
        } catch (Timer.Crash | Answers.Wrong impossible) {
            note("There is no profile of " + row.name() + ": " + impossible.getMessage() + ".");
        }
    }

    /** Gives each reported row one more fork under the profilers in {@code bench.args}, and prints what they say. */
    public void runUsersProfilers() throws IOException {
        for (Lane lane : reported) {
            Path folder =
                    home.project().resolve("target/profiles").resolve(lane.row().name());
            if (lane.isLive()
                    && lane.timer instanceof JmhTimer timer
                    && !arguments.profilers(folder).isEmpty()) {
                try {
                    System.out.println("\nProfile of " + lane.row().name() + ":\n" + timer.runUsersProfilers(folder));
                } catch (Timer.Crash | Answers.Wrong impossible) {
                    note("There is no profile of " + lane.row().name() + ": " + impossible.getMessage() + ".");
                }
            }
        }
    }

    /** Returns the run, or throws with every refusal and failure if it measured nothing. */
    public Run finish(Run.Purpose purpose, String command, Run.@Nullable Duel duel) throws IOException {
        List<Row> rows = reported.stream().map(Lane::row).toList();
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
        for (Input<?> input :
                reported.stream().<Input<?>>map(lane -> lane.input).distinct().toList()) {
            workloads.add(input.info());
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
                List.copyOf(contenders.values()),
                rows,
                profiles,
                duel,
                List.copyOf(notes));
    }

    /** Returns the files that go with the run, by name: JMH's own results and the flame graphs. */
    public Map<String, String> files() {
        Map<String, String> files = new LinkedHashMap<>(flameGraphs);
        List<JsonObject> results = reported.stream()
                .filter(Lane::isLive)
                .flatMap(lane -> lane.timer instanceof JmhTimer timer ? timer.json().stream() : Stream.empty())
                .toList();
        if (!results.isEmpty()) {
            files.put(SavedRun.JMH, Disk.JSON.toJson(results) + "\n");
        }
        return files;
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
