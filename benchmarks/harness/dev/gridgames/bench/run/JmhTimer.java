package dev.gridgames.bench.run;

import com.google.gson.JsonObject;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.JmhJson;
import dev.gridgames.bench.plan.Contender;
import dev.gridgames.bench.plan.Input;
import dev.gridgames.suite.Answers;
import dev.gridgames.suite.RowBenchmark;
import dev.gridgames.suite.Settings;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times library code in JMH forks. A fork that was still warming up is done again, with a longer warm-up. */
final class JmhTimer implements Timer {
    private static final String CLASS_PATH = "java.class.path";
    private static final int COLD_RETRIES = 2;
    private static final int LONGEST_WARM_UP = 4;

    private final Input<?> input;
    private final Contender contender;
    private final JmhArguments arguments;
    private final Path folder;
    /** The warm-up as a multiple of the usual. A solver's builds share it, so that none is timed warmer than another. */
    private final AtomicInteger warmUp;

    private final List<BenchmarkResult> results = new ArrayList<>();

    JmhTimer(Input<?> input, Contender contender, JmhArguments arguments, Path folder, AtomicInteger warmUp) {
        this.input = input;
        this.contender = contender;
        this.arguments = arguments;
        this.folder = folder;
        this.warmUp = warmUp;
    }

    @Override
    public Fork fork() throws IOException, Crash {
        for (int retries = arguments.setsWarmUp() ? 0 : COLD_RETRIES; ; retries--) {
            List<BenchmarkResult> result = List.copyOf(run(
                            options().addProfiler(GCProfiler.class),
                            Timer.logClassesTo(classLog().orElseThrow()))
                    .getBenchmarkResults());
            Fork fork = JmhJson.parse("[" + json(result) + "]", "JMH")
                    .get(0)
                    .forks()
                    .get(0);
            if (retries == 0 || !fork.isCold()) {
                results.addAll(result);
                return fork;
            }
            warmUp.updateAndGet(multiple -> Math.min(multiple + 1, LONGEST_WARM_UP));
        }
    }

    @Override
    public Optional<Path> classLog() {
        return Optional.of(folder.resolve("classes.log"));
    }

    @Override
    public List<String> profile(Path profiler, String event) throws IOException, Crash {
        Path samples = Files.createTempDirectory(folder, "profile");
        String settings = "libPath=" + profiler + ";output=collapsed;dir=" + samples + ";rawCommand=total;event="
                + event.replace(',', ';');
        run(
                options()
                        .warmupIterations(2)
                        .warmupTime(TimeValue.milliseconds(400))
                        .measurementIterations(1)
                        .measurementTime(TimeValue.milliseconds(event.startsWith("alloc") ? 500 : 2500))
                        .addProfiler("async", settings),
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:+DebugNonSafepoints");
        return Files.readAllLines(
                Disk.files(samples).stream().findFirst().orElseThrow(() -> new Crash("the profiler wrote nothing")));
    }

    /** Runs one more fork under the user's own profilers, whose overhead must not reach the times. Returns what they say. */
    String runUsersProfilers(Path files) throws IOException, Crash {
        ChainedOptionsBuilder options = options();
        arguments.profilers(files).forEach(profiler -> options.addProfiler(profiler.getKlass(), profiler.getOpts()));
        return run(options).getSecondaryResults().values().stream()
                .map(result -> Double.isNaN(result.getScore())
                        ? result.extendedInfo()
                        : "  " + result.getLabel() + ": " + result)
                .collect(Collectors.joining("\n"));
    }

    /** Returns every timed fork, in JMH's format. */
    Optional<JsonObject> json() {
        return results.isEmpty() ? Optional.empty() : Optional.of(json(results));
    }

    private JsonObject json(List<BenchmarkResult> forks) {
        return JmhJson.write(
                forks, input.workload.name(), contender.label(), contender.jvm().forkFlags());
    }

    private ChainedOptionsBuilder options() {
        RowBenchmark.Task task = switch (input.workload.times()) {
            case READ -> RowBenchmark.Task.READ;
            case TEXT -> RowBenchmark.Task.TEXT;
            default -> input.workload.isAllAtOnce() ? RowBenchmark.Task.SOLVE_ALL : RowBenchmark.Task.SOLVE;
        };
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(arguments.forEachFork())
                .include(Pattern.quote(RowBenchmark.class.getName()))
                .forks(1)
                .shouldFailOnError(true)
                .param("workload", input.workload.game() + "/")
                .param("task", task.name())
                .param("solver", contender.solver())
                .param("slowdown", Double.toString(contender.slowdown()));
        return arguments.setsWarmUp()
                ? options
                : options.warmupTime(TimeValue.milliseconds((long) Settings.WARM_UP_MILLIS * warmUp.get()));
    }

    private RunResult run(ChainedOptionsBuilder options, String... moreFlags) throws IOException, Crash {
        // JMH starts a JVM to ask its version, unless it is left to choose the running one.
        if (!contender.jvm().java().startsWith(System.getProperty("java.home") + File.separator)) {
            options.jvm(contender.jvm().java());
        }
        options.jvmArgs(contender.jvm().forkFlags().toArray(String[]::new))
                .jvmArgsPrepend(
                        "-D" + RowBenchmark.FOLDER + "=" + input.answers().getParent())
                .jvmArgsAppend(moreFlags);
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        // JMH gives a fork the class path that this property holds, and has no other way to set it.
        String ownClassPath = System.setProperty(CLASS_PATH, contender.build().classPathText());
        try {
            PrintStream out = new PrintStream(log, true, StandardCharsets.UTF_8);
            return new Runner(options.build(), OutputFormatFactory.createFormatInstance(out, VerboseMode.NORMAL))
                    .runSingle();
        } catch (RunnerException failed) {
            throw explain(failed, log.toString(StandardCharsets.UTF_8));
        } finally {
            System.setProperty(CLASS_PATH, ownClassPath);
        }
    }

    /** Digs the fork's own exception, or else its last words, out of JMH's wrappers. */
    private Crash explain(Throwable failure, String log) {
        Throwable cause = failure;
        while (cause.getCause() != null || cause.getSuppressed().length > 0) {
            cause = cause.getCause() != null ? cause.getCause() : cause.getSuppressed()[0];
        }
        if (cause instanceof Answers.Wrong wrong) {
            throw wrong;
        }
        String lastWords = Pattern.compile("(?s)<std(?:out|err) last[^>]*>(.*?)</std")
                .matcher(log)
                .results()
                .flatMap(stream -> stream.group(1).strip().lines().limit(3))
                .collect(Collectors.joining(" "));
        return new Crash(
                "it crashed: " + (cause + " " + lastWords).strip(),
                cause instanceof LinkageError && contender.isYardstick(input.workload));
    }
}
