package dev.gridgames.bench.run;

import dev.gridgames.RefusedException;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.JmhJson;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.fork.ForkMain;
import dev.gridgames.bench.fork.ForkMain.Task;
import dev.gridgames.bench.fork.Jit;
import dev.gridgames.bench.fork.Messages;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.process.Shell;
import dev.gridgames.suite.Failure;
import dev.gridgames.suite.Prepared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/** Times a JMH benchmark on one combination of its parameters. */
public final class JmhTimer extends Timer {
    /** JMH waits for no thread that a solver has left, and the harness holds its lock. */
    private static final String FLAGS =
            Jit.FLAG + " -Djmh.ignoreLock=true -Djmh.shutdownTimeout=0 -Djmh.shutdownTimeout.step=1";

    private final Target target;
    private final List<String> flags;
    private boolean threaded;

    /** What to run. The system properties are no part of what is reported. */
    public record Target(BenchmarkListEntry benchmark, Map<String, String> params, List<String> properties, Jvm jvm) {}

    public JmhTimer(
            Bench bench,
            String workload,
            Run.ContenderInfo contender,
            Optional<Prepared> input,
            Target target,
            Build build) {
        super(bench, workload, contender, input, build);
        this.target = target;
        BenchmarkListEntry own = target.benchmark;
        flags = target.jvm.forkFlags(
                JmhArguments.flags(own.getJvmArgsPrepend(), own.getJvmArgs(), own.getJvmArgsAppend()));
        row.jdk = target.jvm.version();
        row.flags = JmhJson.withoutFolders(flags);
    }

    @Override
    public Timer on(Build other) {
        return new JmhTimer(bench, row.workload, contender, input, target, other);
    }

    @Override
    public boolean isQuiet() {
        return !threaded && target.benchmark.getMode() != Mode.SingleShotTime;
    }

    @Override
    public int forksWanted(int usual) {
        int own = target.benchmark.getForks().orElse(0);
        return bench.arguments.forks().orElse(Math.max(usual, own));
    }

    @Override
    void runBriefly() throws IOException {
        runWithArchive(Task.TRY, List.of());
    }

    @Override
    Fork measure(List<String> jitFlags) throws IOException {
        Map<String, String> reply = runWithArchive(jitFlags.isEmpty() ? Task.TIME : Task.TIME_AT_BEST, jitFlags);
        threaded |= Boolean.parseBoolean(reply.get("threaded"));
        List<String> others = new ArrayList<>();
        for (String line : reply.get("others").lines().toList()) {
            String[] other = line.split("\t", 3);
            if (JmhJson.isOfInterest(other[0])) {
                others.add(other[0] + " " + Numbers.plain(Double.parseDouble(other[1])) + " " + other[2]);
            }
        }
        int batch = Integer.parseInt(reply.get("batch"));
        Map<String, String> params =
                input.isEmpty() ? target.params : Map.of("workload", row.workload, "contender", row.contender);
        Row.Jmh jmh = new Row.Jmh(
                target.benchmark.getUsername(),
                target.benchmark.getMode().shortLabel(),
                Integer.parseInt(reply.get("threads")),
                reply.get("unit"),
                batch,
                new TreeMap<>(params),
                others);
        row.jmh = jmh;
        Stream<Double> nanos =
                Stream.of(reply.get("scores").split(" ")).map(score -> JmhJson.nanos(Double.parseDouble(score), jmh));
        double bytes = Double.parseDouble(reply.get("bytes")) / batch;
        return new Fork(nanos.toList(), bytes, null, Boolean.valueOf(reply.get("cold")));
    }

    @Override
    List<String> profile(Path profiler, String event) throws IOException {
        List<String> exactLines = List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:+DebugNonSafepoints");
        return run(Task.PROFILE, event, exactLines).get("stacks").lines().toList();
    }

    /** Returns what the profilers in the user's options say. Any files of theirs go to {@code target/profiles}. */
    String runUsersProfilers() throws IOException {
        String printed = run(Task.USERS_PROFILERS, "", List.of()).get("printed");
        return printed.replaceAll("(?s)\\A.*?(?=Secondary result)|# Run complete.*", "");
    }

    private Map<String, String> runWithArchive(Task task, List<String> moreFlags) throws IOException {
        return ClassArchive.run(build, target.jvm, bench.home, moreFlags, all -> run(task, "", all));
    }

    private Map<String, String> run(Task task, String event, List<String> moreFlags) throws IOException {
        Path file = bench.home.newFolder("fork").resolve("request");
        Path answer = file.resolveSibling("reply");
        Map<String, String> request = new HashMap<>(Map.of("task", task.name(), "event", event));
        request.put("benchmark", target.benchmark.toLine());
        // The annotations of the solvers' benchmarks are for running them by hand.
        request.put("respected", Boolean.toString(input.isEmpty()));
        target.params.forEach((name, value) -> request.put("param." + name, value));
        Messages.write(file, request);
        String java = target.jvm.java();
        List<String> command = Shell.words(
                List.of(
                        java.equals(Jvm.RUNNING.java())
                                ? target.benchmark.getJvm().orElse(java)
                                : java),
                Shell.words(moreFlags, flags, target.properties, build.suites().hints(), Shell.split(FLAGS)),
                List.of("-cp", build.classPath(), ForkMain.class.getName(), file.toString(), answer.toString()),
                bench.arguments.words(task == Task.USERS_PROFILERS));
        Path folder = bench.home.project();
        if (task == Task.USERS_PROFILERS) {
            folder = Files.createDirectories(
                    folder.resolve("target/profiles/" + row.name().replaceAll("[^\\w./-]+|\\.\\.", "-")));
        }
        Duration patience = bench.arguments.patience(target.benchmark);
        Child.Ended child = new Child(folder, command).silentForAtMost(patience).run();
        if (!child.succeeded() || !Files.exists(answer)) {
            throw new Failure(child.succeeded() ? "it called System.exit" : child.failure());
        }
        Map<String, String> reply = Messages.read(answer);
        if (reply.containsKey("refusal")) {
            throw new RefusedException(reply.get("refusal"));
        }
        if (reply.containsKey("failure")) {
            boolean disproves = Boolean.parseBoolean(reply.get("disproves"));
            throw new Failure(Integer.parseInt(reply.get("index")), reply.get("failure"), disproves);
        }
        reply.put("printed", child.output());
        return reply;
    }
}
