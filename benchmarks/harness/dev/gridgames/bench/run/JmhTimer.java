package dev.gridgames.bench.run;

import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.JmhJson;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.fork.ForkMain;
import dev.gridgames.bench.fork.Jit;
import dev.gridgames.bench.fork.Messages;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Home;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.suite.Prepared;
import dev.gridgames.suite.Wrong;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.hipparchus.stat.StatUtils;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.CompilerHints;

/** Times a JMH benchmark on one combination of its parameters. */
public final class JmhTimer extends Timer {
    /** The flags that JMH would give a fork to keep the compiler from removing the work, for each JMH jar. */
    private static final Map<Path, List<String>> HINTS = new ConcurrentHashMap<>();

    private final Target target;
    private final Build build;
    private final Jvm jvm;
    private final JmhArguments arguments;
    private boolean threaded;

    /**
     * What to run.
     *
     * @param flags more flags, which are no part of what is reported
     */
    public record Target(BenchmarkListEntry benchmark, Map<String, String> params, List<String> flags) {
        List<String> ownFlags() {
            return Stream.of(benchmark.getJvmArgsPrepend(), benchmark.getJvmArgs(), benchmark.getJvmArgsAppend())
                    .flatMap(some -> some.orElse(List.of()).stream())
                    .toList();
        }
    }

    public JmhTimer(
            Home home,
            Optional<Prepared> input,
            Run.ContenderInfo contender,
            String workload,
            Target target,
            Build build,
            Jvm jvm,
            JmhArguments arguments) {
        super(
                home,
                input,
                contender,
                Row.of(
                        workload,
                        contender.label(),
                        jvm.version(),
                        JmhJson.withoutFolders(jvm.forkFlags(target.ownFlags()))));
        this.target = target;
        this.build = build;
        this.jvm = jvm;
        this.arguments = arguments;
    }

    @Override
    public Timer on(Build other) {
        return new JmhTimer(home, input, contender, row.workload(), target, other, jvm, arguments);
    }

    @Override
    public boolean isQuiet() {
        return !threaded && target.benchmark.getMode() != Mode.SingleShotTime;
    }

    @Override
    public int forksWanted(int usual) {
        return arguments
                .forks()
                .orElse(Math.max(usual, target.benchmark.getForks().orElse(0)));
    }

    @Override
    Optional<Fork> measure(List<String> jitFlags) throws IOException, Crash {
        Map<String, String> reply = run(
                ForkMain.Task.TIME,
                "",
                Stream.concat(jitFlags.stream(), sharedClasses().stream()).toList());
        if (!row.isLive()) {
            return Optional.empty();
        }
        String unit = reply.get("unit");
        int batch = Integer.parseInt(reply.get("batch"));
        threaded |= Boolean.parseBoolean(reply.get("threaded"));
        Map<String, String> others = new TreeMap<>();
        reply.keySet().stream()
                .filter(key -> key.startsWith("other.") && !key.matches(".*\\Wp\\d\\.\\d+"))
                .forEach(key -> {
                    String[] score = reply.get(key).split(" ", 2);
                    others.put(
                            key.substring("other.".length()),
                            Numbers.plain(Double.parseDouble(score[0])) + " " + score[1]);
                });
        Map<String, String> params =
                input.isPresent() ? Map.of("workload", row.workload(), "contender", row.contender()) : target.params;
        row = row.with(new Row.Jmh(
                target.benchmark.getUsername(),
                target.benchmark.getMode().shortLabel(),
                Integer.parseInt(reply.get("threads")),
                unit,
                batch,
                new TreeMap<>(params),
                others));
        return Optional.of(new Fork(
                numbers(reply, "scores")
                        .mapToObj(score -> JmhJson.nanos(score, unit) / batch)
                        .toList(),
                StatUtils.percentile(numbers(reply, "bytes").toArray(), 50) / batch,
                null,
                Boolean.valueOf(reply.get("cold"))));
    }

    @Override
    void runOnce() throws IOException, Crash {
        run(ForkMain.Task.TRY, "", sharedClasses());
    }

    @Override
    List<String> profile(Path profiler, String event) throws IOException, Crash {
        return run(ForkMain.Task.PROFILE, event, List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:+DebugNonSafepoints"))
                .getOrDefault("stacks", "")
                .lines()
                .toList();
    }

    /** Returns what the profilers in the user's options say. Any files of theirs go to {@code target/profiles}. */
    String runUsersProfilers() throws IOException, Crash {
        return run(ForkMain.Task.USERS_PROFILERS, "", List.of()).get("printed");
    }

    private Map<String, String> run(ForkMain.Task task, String event, List<String> moreFlags)
            throws IOException, Crash {
        Path folder = home.newFolder("fork");
        Map<String, String> request = new HashMap<>();
        // The annotations of the solvers' benchmarks are for running them by hand.
        request.putAll(Map.of(
                "task",
                task.name(),
                "event",
                event,
                "benchmark",
                target.benchmark.toLine(),
                "respected",
                Boolean.toString(input.isEmpty())));
        target.params.forEach((name, value) -> request.put("param." + name, value));
        Messages.write(folder.resolve("request"), request);
        boolean profiled = task == ForkMain.Task.USERS_PROFILERS;
        List<String> command = Stream.of(
                        List.of(
                                jvm.java().equals(Jvm.RUNNING.java())
                                        ? target.benchmark.getJvm().orElse(jvm.java())
                                        : jvm.java()),
                        moreFlags,
                        jvm.forkFlags(target.ownFlags()),
                        target.flags,
                        HINTS.computeIfAbsent(build.suites(), JmhTimer::hints),
                        List.of(
                                Jit.FLAG,
                                "-Djmh.ignoreLock=true",
                                "-Djmh.shutdownTimeout=0",
                                "-Djmh.shutdownTimeout.step=1",
                                "-cp",
                                build.classPath(),
                                ForkMain.class.getName()),
                        List.of(
                                folder.resolve("request").toString(),
                                folder.resolve("reply").toString()),
                        arguments.words(profiled))
                .flatMap(List::stream)
                .toList();
        Path place = profiled
                ? Files.createDirectories(home.project()
                        .resolve("target/profiles")
                        .resolve(row.name().replaceAll("[^\\w./-]+|\\.\\.", "-")))
                : home.project();
        Child.Ended child = new Child(place, command)
                .silentForAtMost(arguments.patience(target.benchmark))
                .run();
        if (!child.succeeded() || !Files.exists(folder.resolve("reply"))) {
            throw new Crash(child.succeeded() ? "it called System.exit" : child.failure());
        }
        Map<String, String> reply = Messages.read(folder.resolve("reply"));
        if (reply.containsKey("wrong")) {
            throw new Wrong(
                    Integer.parseInt(reply.get("index")),
                    reply.get("wrong"),
                    Boolean.parseBoolean(reply.get("disproves")));
        }
        if (reply.containsKey("failure")) {
            throw new Crash(reply.get("failure"));
        }
        refuse(reply.getOrDefault("refusal", ""));
        reply.put(
                "printed",
                child.output()
                        .replaceFirst("(?s).*?(?=Secondary result)", "")
                        .replaceFirst("(?s)# Run complete.*", "")
                        .strip());
        return reply;
    }

    private List<String> sharedClasses() throws IOException, Crash {
        return ClassArchive.flags(build, jvm, home, flags -> run(ForkMain.Task.TRY, "", flags));
    }

    private static List<String> hints(Path suites) {
        try (FileSystem jar = FileSystems.newFileSystem(suites)) {
            Path file = Files.copy(
                    jar.getPath(CompilerHints.LIST),
                    suites.resolveSibling("hints"),
                    StandardCopyOption.REPLACE_EXISTING);
            List<String> flags = new ArrayList<>(List.of("-XX:CompileCommandFile=" + file));
            CompilerHints.addCompilerHints(flags);
            return flags;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static DoubleStream numbers(Map<String, String> reply, String key) {
        return Stream.of(reply.get(key).split(" ")).mapToDouble(Double::parseDouble);
    }
}
