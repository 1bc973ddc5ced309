package dev.gridgames.bench.run;

import dev.gridgames.bench.data.Case;
import dev.gridgames.bench.data.JmhJson;
import dev.gridgames.suite.Workload;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one fork of one case. */
public final class Jmh {
    private static final String CLASS_PATH = "java.class.path";
    private static final Pattern CAUSE = Pattern.compile("^(Caused by: )?[\\w.$]+(Exception|Error)\\b.*");

    private Jmh() {}

    /** A fork that threw, died or gave no result. */
    public static final class Crash extends Exception {
        private static final long serialVersionUID = 1;

        public Crash(String reason) {
            super(reason);
        }
    }

    /** Returns a result for each mode that the options ask for. */
    public static Collection<RunResult> fork(Case timed, Options options, List<Path> classPath, Optional<Path> input)
            throws Crash {
        ChainedOptionsBuilder builder = new OptionsBuilder()
                .parent(options)
                .include("^" + Pattern.quote(timed.benchmark()) + "$")
                .forks(Math.min(1, options.getForkCount().orElse(1)))
                .shouldFailOnError(true);
        timed.params().forEach(builder::param);
        if (options.getProfilers().stream()
                .noneMatch(profiler -> List.of("gc", GCProfiler.class.getName()).contains(profiler.getKlass()))) {
            builder.addProfiler(GCProfiler.class);
        }
        List<String> flags = new ArrayList<>(options.getJvmArgsPrepend().orElse(List.of()));
        input.ifPresent(file -> flags.add("-D" + Workload.FILE_PROPERTY + "=" + file.toAbsolutePath()));
        builder.jvmArgsPrepend(flags.toArray(String[]::new));

        ByteArrayOutputStream log = new ByteArrayOutputStream();
        // JMH gives a fork the class path that this property holds, and has no other way to set it.
        String ownClassPath = System.setProperty(
                CLASS_PATH, classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        try {
            PrintStream out = new PrintStream(log, true, StandardCharsets.UTF_8);
            Collection<RunResult> results = new Runner(
                            builder.build(), OutputFormatFactory.createFormatInstance(out, VerboseMode.NORMAL))
                    .run();
            if (results.isEmpty()) {
                throw new Crash("JMH gave no result");
            }
            return results;
        } catch (RunnerException failed) {
            String printed = log.toString(StandardCharsets.UTF_8);
            System.err.print(printed);
            throw new Crash(printed.lines()
                    .filter(CAUSE.asPredicate())
                    .findFirst()
                    .orElse(String.valueOf(failed.getMessage())
                            .lines()
                            .findFirst()
                            .orElse("JMH failed")));
        } finally {
            System.setProperty(CLASS_PATH, ownClassPath);
        }
    }

    public static String json(Collection<RunResult> results) {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(json, true, StandardCharsets.UTF_8))
                .writeOut(results);
        return JmhJson.tidy(json.toString(StandardCharsets.UTF_8));
    }
}
