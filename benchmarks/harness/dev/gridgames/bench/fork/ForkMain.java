package dev.gridgames.bench.fork;

import dev.gridgames.RefusedException;
import dev.gridgames.suite.Failure;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.SteeredRunner;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * One fork: runs one JMH benchmark in this JVM, and writes what it found to a file. The arguments are
 * the file of its request, the file for its reply, and any of the user's own options for JMH.
 */
public final class ForkMain {
    private static final TimeValue SHORT = TimeValue.milliseconds(10);
    private static final TimeValue LONG = TimeValue.milliseconds(100);
    private static final int FEWEST_ITERATIONS = 4;
    private static final int FIXED_ITERATIONS = 5;

    private ForkMain() {}

    /** What a fork is for. */
    public enum Task {
        TIME,
        /** Times it for a caller who takes only the fastest iteration. */
        TIME_AT_BEST,
        /** Runs the benchmark briefly, to see which code it reaches. */
        TRY,
        PROFILE,
        /** Lets JMH run a fork of its own, under the profilers in the user's options. */
        USERS_PROFILERS
    }

    public static void main(String[] args) throws IOException {
        Map<String, String> request = Messages.read(Path.of(args[0]));
        Map<String, String> reply = new HashMap<>();
        try {
            run(request, Arrays.copyOfRange(args, 2, args.length), reply);
        } catch (RunnerException | CommandLineOptionException | RuntimeException | LinkageError failure) {
            reply.putAll(explain(failure));
        }
        Messages.write(Path.of(args[1]), reply);
        // A solver may have left threads.
        System.exit(0);
    }

    private static void run(Map<String, String> request, String[] arguments, Map<String, String> reply)
            throws RunnerException, CommandLineOptionException {
        Task task = Task.valueOf(request.get("task"));
        BenchmarkListEntry own = new BenchmarkListEntry(request.get("benchmark"));
        Options given = arguments.length == 0 ? new OptionsBuilder().build() : new CommandLineOptions(arguments);
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(given)
                .include("^" + Pattern.quote(own.getUsername()) + "$")
                .mode(own.getMode())
                .shouldFailOnError(true);
        for (String key : request.keySet()) {
            if (key.startsWith("param.")) {
                options.param(key.substring("param.".length()), request.get(key));
            }
        }
        // The user's settings come first, then the benchmark's own, and ours fill in the rest.
        boolean respected = Boolean.parseBoolean(request.get("respected"));
        Optional<Integer> warmUps = first(given.getWarmupIterations(), own.getWarmupIterations(), respected);
        Optional<TimeValue> warmUpTime = first(given.getWarmupTime(), own.getWarmupTime(), respected);
        Optional<Integer> count = first(given.getMeasurementIterations(), own.getMeasurementIterations(), respected);
        Optional<TimeValue> time = first(given.getMeasurementTime(), own.getMeasurementTime(), respected);
        boolean singleShot = own.getMode() == Mode.SingleShotTime;
        boolean fixed = singleShot || task == Task.USERS_PROFILERS;
        boolean untilCompiled = !fixed && warmUps.isEmpty() && warmUpTime.isEmpty();
        boolean wholeStretch = !fixed && count.isEmpty() && time.isEmpty();
        options.warmupIterations(warmUps.orElse(untilCompiled ? 1 : FIXED_ITERATIONS))
                .warmupTime(warmUpTime.orElse(untilCompiled ? SHORT : singleShot ? TimeValue.NONE : LONG))
                .measurementIterations(count.orElse(wholeStretch ? FEWEST_ITERATIONS : FIXED_ITERATIONS))
                .measurementTime(time.orElse(wholeStretch ? SHORT : singleShot ? TimeValue.NONE : LONG));
        if (task == Task.USERS_PROFILERS) {
            new Runner(options.forks(1)
                            .jvmArgsPrepend()
                            .jvmArgsAppend()
                            .jvmArgs(ManagementFactory.getRuntimeMXBean()
                                    .getInputArguments()
                                    .toArray(new String[0]))
                            .build())
                    .run();
            return;
        }
        // A lone thread has no other to wait for, and waiting would cost it an operation in each iteration.
        if (given.getThreads().orElse(own.getThreads().orElse(1)) == 1
                && Arrays.stream(own.getThreadGroups()).sum() == 1) {
            options.syncIterations(given.shouldSyncIterations().orElse(false));
        }
        new SteeredRunner(options.forks(0).verbosity(VerboseMode.SILENT).build(), (benchmark, iterations) -> {
                    Measurement measurement = new Measurement(
                            benchmark, iterations, given.shouldDoGC().orElse(false), reply);
                    switch (task) {
                        case TRY -> measurement.tryOut();
                        case PROFILE -> measurement.profile(request.get("event"));
                        default -> measurement.time(untilCompiled, wholeStretch, task == Task.TIME);
                    }
                })
                .run();
    }

    private static <T> Optional<T> first(
            org.openjdk.jmh.util.Optional<T> users, org.openjdk.jmh.util.Optional<T> own, boolean respected) {
        return Optional.ofNullable(users.orElse(respected ? own.orElse(null) : null));
    }

    /** Digs the benchmark's own exception out of JMH's wrappers. */
    private static Map<String, String> explain(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null || cause.getSuppressed().length > 0) {
            cause = cause.getCause() != null ? cause.getCause() : cause.getSuppressed()[0];
        }
        if (cause instanceof RefusedException refused) {
            return Map.of("refusal", refused.reason());
        }
        Failure failed = cause instanceof Failure own ? own : new Failure("it crashed: " + cause);
        return Map.of("failure", failed.getMessage(), "index", "" + failed.index, "disproves", "" + failed.disproves);
    }
}
