package dev.gridgames.bench.run;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.process.Shell;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.ProfilerConfig;

/** The user's own options for JMH. Each either works or is refused here, before the first fork. */
public final class JmhArguments {
    private static final String CHOOSES = "would choose benchmarks: use -Dbench.include, or the arguments of versus";
    private static final Map<String, String> REFUSED = Map.of(
            "e|p|wm|wmb", CHOOSES,
            "rf|rff", "would take the results: they are in the run's jmh.json",
            "o|v", "would shape a log that is not shown",
            "h|l|lp|lprof|lrf", "only prints a list: give it to JMH itself",
            "opi", "would scale every time");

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

    /** Returns the JVM asked for, unless a path is given. */
    public Jvm jvm(String path, List<String> moreFlags) throws IOException {
        List<String> flags = Shell.words(
                given.getJvmArgsPrepend().orElse(List.of()),
                given.getJvmArgs().orElse(List.of()),
                given.getJvmArgsAppend().orElse(List.of()),
                moreFlags);
        return Jvm.of(path.isEmpty() ? given.getJvm().orElse("") : path, flags);
    }

    /** Returns the flags in a benchmark's annotations. As in JMH, each of the user's three lists replaces its namesake. */
    List<String> ownFlags(BenchmarkListEntry own) {
        return Shell.words(
                given.getJvmArgsPrepend().hasValue()
                        ? List.of()
                        : own.getJvmArgsPrepend().orElse(List.of()),
                given.getJvmArgs().hasValue() ? List.of() : own.getJvmArgs().orElse(List.of()),
                given.getJvmArgsAppend().hasValue()
                        ? List.of()
                        : own.getJvmArgsAppend().orElse(List.of()));
    }

    Optional<Mode> mode() {
        return given.getBenchModes().stream().findFirst();
    }

    int threads(BenchmarkListEntry own) {
        int group = Arrays.stream(given.getThreadGroups().orElse(own.getThreadGroups()))
                .sum();
        return group > 1 ? group : given.getThreads().orElse(own.getThreads().orElse(1));
    }

    Pace pace(BenchmarkListEntry own) {
        return Pace.of(given, own);
    }

    /** Returns the options but for those that some others replace. Profilers have a fork of their own, and disturb no time. */
    List<String> without(List<String> others) {
        List<String> words = new ArrayList<>(Shell.split(text));
        for (int index = words.size() - 1; index >= 0; index--) {
            String option = words.get(index).replaceFirst("^--", "-").replaceFirst("=.*", "");
            if (option.equals("-prof") || (option.startsWith("-") && others.contains(option))) {
                words.subList(index, index + (words.get(index).contains("=") ? 1 : 2))
                        .clear();
            }
        }
        return words;
    }

    /**
     * Returns the option that counts a timed fork's bytes. That profiler warms the JVM, and can take a quarter off a cold
     * call, so a single shot gets it only if the user has asked for it.
     */
    List<String> byteCounter(Mode mode) {
        boolean asked = given.getProfilers().stream()
                .anyMatch(profiler -> profiler.getKlass().equals("gc"));
        return mode != Mode.SingleShotTime || asked ? List.of("-prof", "gc") : List.of();
    }

    /** Returns the options that name profilers. Plain {@code gc} is in the timed forks. */
    List<String> profilers() {
        return given.getProfilers().stream()
                .map(profiler -> profiler.getKlass() + (profiler.getOpts().isEmpty() ? "" : ":" + profiler.getOpts()))
                .filter(profiler -> !profiler.equals("gc"))
                .flatMap(profiler -> Stream.of("-prof", profiler))
                .toList();
    }

    private static void refuseIf(boolean present, String option, String reason) {
        if (present) {
            throw new BenchException("JMH's options cannot have " + option + ", which " + reason + ".");
        }
    }
}
