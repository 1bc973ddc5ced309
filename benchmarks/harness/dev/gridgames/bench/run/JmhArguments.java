package dev.gridgames.bench.run;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.plan.Jvm;
import dev.gridgames.bench.plan.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.ProfilerConfig;

/** The user's own options for JMH. Each either works or is refused here, before the first fork. */
public final class JmhArguments {
    private static final String CHOOSES = "would choose benchmarks: use -Dbench.include";
    private static final String WRITES = "would take the results: they are in results/latest/jmh.json";
    private static final String LISTS = "only prints a list: give it to java -jar target/benchmarks.jar";

    private final CommandLineOptions given;

    public JmhArguments(String arguments) {
        try {
            given = new CommandLineOptions(Shell.split(arguments).toArray(String[]::new));
            for (ProfilerConfig profiler : given.getProfilers()) {
                ProfilerFactory.getProfilerOrException(profiler);
            }
        } catch (CommandLineOptionException | ProfilerException bad) {
            throw new BenchException("bench.args: " + bad.getMessage(), bad);
        }
        refuseIf(!given.getIncludes().isEmpty(), "a bare word", CHOOSES);
        refuseIf(!given.getExcludes().isEmpty(), "-e", CHOOSES);
        refuseIf(Shell.split(arguments).stream().anyMatch(word -> word.matches("--?p(=.*)?")), "-p", CHOOSES);
        refuseIf(!given.getWarmupIncludes().isEmpty() || given.getWarmupMode().hasValue(), "-wm or -wmb", CHOOSES);
        refuseIf(given.getResult().hasValue() || given.getResultFormat().hasValue(), "-rf or -rff", WRITES);
        refuseIf(
                given.getOutput().hasValue() || given.verbosity().hasValue(),
                "-o or -v",
                "would shape a log that is not shown");
        refuseIf(given.shouldHelp(), "-h", LISTS);
        refuseIf(
                given.shouldList()
                        || given.shouldListWithParams()
                        || given.shouldListProfilers()
                        || given.shouldListResultFormats(),
                "-l",
                LISTS);
        refuseIf(forks().orElse(1) < 1, "-f 0", "would leave no fork, and the fork is the sample");
        refuseIf(given.getOperationsPerInvocation().hasValue(), "-opi", "would scale every time");
        refuseIf(!given.shouldFailOnError().orElse(true), "-foe false", "would hide a crash");
        refuseIf(
                given.getBenchModes().size() > 1 || given.getBenchModes().contains(Mode.All),
                "-bm with several modes",
                "would give a row several times: run one mode at a time");
    }

    public Optional<Integer> forks() {
        return Optional.ofNullable(given.getForkCount().orElse(null));
    }

    /** Returns the JVM asked for. Flags come after ours, even those to be prepended, so that they take effect. */
    public Jvm jvm() throws IOException {
        List<String> flags = Stream.of(given.getJvmArgsPrepend(), given.getJvmArgs(), given.getJvmArgsAppend())
                .flatMap(some -> some.orElse(List.of()).stream())
                .toList();
        return Jvm.of(given.getJvm().orElse(""), flags, !given.getJvmArgs().hasValue());
    }

    boolean setsWarmUp() {
        return given.getWarmupTime().hasValue()
                || given.getWarmupIterations().hasValue()
                || given.getBenchModes().contains(Mode.SingleShotTime);
    }

    /** Returns the options about iterations, modes and threads, which go to every fork as they are. */
    Options forEachFork() {
        ChainedOptionsBuilder options = new OptionsBuilder();
        pass(given.getWarmupIterations(), options::warmupIterations);
        pass(given.getWarmupTime(), options::warmupTime);
        pass(given.getWarmupBatchSize(), options::warmupBatchSize);
        pass(given.getWarmupForkCount(), options::warmupForks);
        pass(given.getMeasurementIterations(), options::measurementIterations);
        pass(given.getMeasurementTime(), options::measurementTime);
        pass(given.getMeasurementBatchSize(), options::measurementBatchSize);
        pass(given.getThreads(), options::threads);
        pass(given.getThreadGroups(), options::threadGroups);
        pass(given.getTimeUnit(), options::timeUnit);
        pass(given.getTimeout(), options::timeout);
        pass(given.shouldDoGC(), options::shouldDoGC);
        pass(given.shouldSyncIterations(), options::syncIterations);
        given.getBenchModes().forEach(options::mode);
        return options.build();
    }

    /** Returns the profilers, with those that write files pointed at a folder. Plain {@code gc} is in every fork anyway. */
    List<ProfilerConfig> profilers(Path folder) {
        return given.getProfilers().stream()
                .filter(profiler ->
                        !profiler.getKlass().equals("gc") || !profiler.getOpts().isEmpty())
                .map(profiler -> profiler.getKlass().matches("(?i)jfr|async|.*(JavaFlightRecorder|Async)Profiler")
                                && !profiler.getOpts().contains("dir=")
                        ? new ProfilerConfig(
                                profiler.getKlass(),
                                ("dir=" + folder + ";" + profiler.getOpts()).replaceFirst(";$", ""))
                        : profiler)
                .toList();
    }

    private static <T> void pass(org.openjdk.jmh.util.Optional<T> option, Consumer<T> to) {
        if (option.hasValue()) {
            to.accept(option.get());
        }
    }

    private static void refuseIf(boolean present, String option, String reason) {
        if (present) {
            throw new BenchException("bench.args cannot have " + option + ", which " + reason + ".");
        }
    }
}
