package dev.gridgames.bench.run;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.process.Shell;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.ProfilerConfig;
import org.openjdk.jmh.runner.options.TimeValue;

/** The user's own options for JMH. Each either works or is refused here, before the first fork. */
public final class JmhArguments {
    private static final String CHOOSES = "would choose benchmarks: use -Dbench.include, or the arguments of versus";
    private static final Map<String, String> REFUSED = Map.of(
            "e|p|wm|wmb", CHOOSES,
            "rf|rff", "would take the results: they are in the run's jmh.json",
            "o|v", "would shape a log that is not shown",
            "h|l|lp|lprof|lrf", "only prints a list: give it to java -jar target/benchmarks.jar",
            "opi", "would scale every time");
    private static final TimeValue PATIENCE = TimeValue.seconds(30);

    private final String text;
    private final CommandLineOptions given;

    public JmhArguments(String arguments) {
        text = arguments;
        try {
            given = new CommandLineOptions(Shell.split(arguments).toArray(String[]::new));
            for (ProfilerConfig profiler : given.getProfilers()) {
                ProfilerFactory.getProfilerOrException(profiler);
            }
        } catch (CommandLineOptionException | ProfilerException bad) {
            throw new BenchException("JMH's options: " + bad.getMessage(), bad);
        }
        refuseIf(!given.getIncludes().isEmpty(), "a bare word", CHOOSES);
        for (String word : Shell.split(arguments)) {
            REFUSED.forEach((options, reason) -> refuseIf(word.matches("--?(" + options + ")(=.*)?"), word, reason));
        }
        refuseIf(forks().orElse(1) < 1, "-f 0", "would leave no fork, and the fork is the sample");
        refuseIf(!given.shouldFailOnError().orElse(true), "-foe false", "would hide a crash");
        refuseIf(
                given.getBenchModes().size() > 1 || given.getBenchModes().contains(Mode.All),
                "-bm with several modes",
                "would give a row several times: run one mode at a time");
    }

    public Optional<Integer> forks() {
        return Optional.ofNullable(given.getForkCount().orElse(null));
    }

    /** Returns the JVM asked for, unless a path is given. Flags come after ours, even those to be prepended, so that they take effect. */
    public Jvm jvm(String path, List<String> moreFlags) throws IOException {
        List<String> flags = flags(given.getJvmArgsPrepend(), given.getJvmArgs(), given.getJvmArgsAppend());
        flags.addAll(moreFlags);
        return Jvm.of(
                path.isEmpty() ? given.getJvm().orElse("") : path,
                flags,
                !given.getJvmArgs().hasValue());
    }

    @SafeVarargs
    static List<String> flags(org.openjdk.jmh.util.Optional<Collection<String>>... lists) {
        List<String> flags = new ArrayList<>();
        for (org.openjdk.jmh.util.Optional<Collection<String>> some : lists) {
            flags.addAll(some.orElse(List.of()));
        }
        return flags;
    }

    Optional<Mode> mode() {
        return given.getBenchModes().stream().findFirst();
    }

    /** Returns how long an iteration of a benchmark may take, its set-up included. */
    Duration patience(BenchmarkListEntry own) {
        long planned = Stream.of(
                        given.getWarmupTime(),
                        given.getMeasurementTime(),
                        own.getWarmupTime(),
                        own.getMeasurementTime())
                .mapToLong(time -> time.orElse(TimeValue.NONE).convertTo(TimeUnit.MILLISECONDS))
                .max()
                .orElseThrow();
        return Duration.ofMillis(planned
                + given.getTimeout().orElse(own.getTimeout().orElse(PATIENCE)).convertTo(TimeUnit.MILLISECONDS));
    }

    /** Returns the options for a fork. Profilers have a fork of their own, so that they cannot disturb the times. */
    List<String> words(boolean withProfilers) {
        List<String> words = new ArrayList<>(Shell.split(text));
        for (int index = words.size() - 1; index >= 0 && !withProfilers; index--) {
            if (words.get(index).matches("--?prof(=.*)?")) {
                words.subList(index, index + (words.get(index).contains("=") ? 1 : 2))
                        .clear();
            }
        }
        return words;
    }

    /** Plain {@code gc} is in every fork anyway. */
    boolean hasProfilers() {
        return given.getProfilers().stream()
                .anyMatch(profiler ->
                        !profiler.getKlass().equals("gc") || !profiler.getOpts().isEmpty());
    }

    private static void refuseIf(boolean present, String option, String reason) {
        if (present) {
            throw new BenchException("JMH's options cannot have " + option + ", which " + reason + ".");
        }
    }
}
