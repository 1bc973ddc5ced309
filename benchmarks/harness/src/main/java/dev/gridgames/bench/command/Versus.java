package dev.gridgames.bench.command;

import static dev.gridgames.bench.data.BenchException.require;

import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.plan.Contender;
import dev.gridgames.bench.plan.Contenders;
import dev.gridgames.bench.plan.Rows;
import dev.gridgames.bench.process.Benchmarks;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.process.Shell;
import dev.gridgames.bench.report.Output;
import dev.gridgames.bench.report.Ranking;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.JmhArguments;
import dev.gridgames.bench.run.Lineup;
import dev.gridgames.bench.run.Timer;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.StringUtils;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "versus",
        description = "Time contenders against the first one, in interleaved forks.",
        sortOptions = false,
        footer = "%nExample: versus MyBenchmark.method@HEAD MyBenchmark.method --why")
public final class Versus implements Callable<Integer> {
    @ParentCommand
    Invocation main;

    @Parameters(
            paramLabel = "CONTENDER",
            arity = "1..*",
            description =
                    "CLASS.METHOD of a benchmark, or a name or a file that the project's suites know. Add @REVISION or @FROM..TO for earlier code.")
    List<String> typed;

    @Option(
            names = "--on",
            paramLabel = "WORKLOAD",
            description = "A workload that the project's suites know. It may be repeated.")
    List<String> on = new ArrayList<>();

    @Option(
            names = "--jvm",
            paramLabel = "PATH",
            description = "A JDK's folder or its java. Repeat it to compare JDKs.")
    List<String> jvms = new ArrayList<>();

    @Option(
            names = "--flags",
            paramLabel = "FLAGS",
            description = "Flags for the JVM. Repeat it to compare sets of flags.")
    List<String> flags = new ArrayList<>();

    @Option(
            names = "--class-path",
            paramLabel = "PATH",
            description = "The libraries that a contender from a file needs.")
    String classPath = "";

    @Option(names = "--args", paramLabel = "OPTIONS", description = "JMH's own options, such as '-wi 3 -w 1s'.")
    String args = "";

    @Option(names = "--why", description = "Also profile each contender.")
    boolean why;

    @Mixin
    RankingOptions ranking;

    @Override
    public Integer call() throws IOException {
        Output output = main.output(ranking.out(), Run.Purpose.VERSUS);
        Optional<Duration> limit = ranking.timeLimit();
        try (Bench bench = new Bench(main.home, args)) {
            List<Contender> contenders = contenders(bench);
            Benchmarks listed = bench.builds.benchmarks();
            boolean areMethods = contenders.stream()
                    .noneMatch(each -> listed.named(each.name()).isEmpty());
            bench.timers.addAll(areMethods ? methods(bench, contenders) : main.suites.versus(bench, contenders, on));
            List<Lineup> lineups = new ArrayList<>();
            for (List<Timer> timers : Ranking.group(bench.timers, timer -> timer.row.workload)) {
                lineups.add(Lineup.ranking(timers, bench.arguments.forks(), limit));
            }
            bench.time(Numbers.count(bench.timers.size(), "row"), lineups);
            for (Timer timer : why ? bench.timers : List.<Timer>of()) {
                bench.profile(timer);
            }
            output.publish(bench.finish(Run.Purpose.VERSUS, main.commandLine()));
        }
        return 0;
    }

    /** Methods meet wherever their parameters are the same. */
    private List<Timer> methods(Bench bench, List<Contender> contenders) {
        require(
                on.isEmpty(),
                "--on is not for a benchmark method, which runs on each combination of its own parameters.");
        Benchmarks listed = contenders.get(0).build().benchmarks();
        String group = listed.className(listed.named(contenders.get(0).name()).get(0));
        List<Timer> timers = new ArrayList<>();
        for (Contender contender : contenders) {
            List<BenchmarkListEntry> entries = listed.named(contender.name());
            for (BenchmarkListEntry entry : entries) {
                require(
                        entry.getUsername().equals(entries.get(0).getUsername()),
                        "Give the package of " + contender.name() + " too.");
                timers.addAll(Rows.of(bench, entry, group, contender));
            }
        }
        return timers;
    }

    /** Returns each that was typed on each JVM. One follows the latest before it that differs only in its build. */
    private List<Contender> contenders(Bench bench) throws IOException {
        Map<String, Jvm> settings = settings(bench.arguments);
        Contenders parser = new Contenders(bench, libraries());
        Map<String, Contender> contenders = new LinkedHashMap<>();
        Map<String, String> latest = new HashMap<>();
        for (String text : typed) {
            List<Contender> parsed = parser.parse(text);

            settings.forEach((setting, jvm) -> parsed.forEach(each -> {
                String label = Contender.unused(each.label() + setting, contenders.keySet());
                String follows = Objects.requireNonNullElse(latest.put(each.name() + setting, label), "");
                contenders.put(label, new Contender(label, each.name(), each.build(), jvm, each.origin(), follows));
            }));
        }
        return List.copyOf(contenders.values());
    }

    /** Returns each JVM with each set of flags, by the words that tell it from the others. */
    private Map<String, Jvm> settings(JmhArguments arguments) throws IOException {
        Map<String, Jvm> settings = new LinkedHashMap<>();
        for (String path : jvms.isEmpty() ? List.of("") : jvms) {
            for (String words : flags.isEmpty() ? List.of("") : flags) {
                Jvm jvm = arguments.jvm(path, Shell.split(words));
                String name = (jvms.size() > 1 ? " on JDK " + jvm.version().split(" ", 2)[0] : "")
                        + (flags.size() > 1 ? " with " + (words.isBlank() ? "no more flags" : words) : "");
                settings.put(Contender.unused(name, settings.keySet()), jvm);
            }
        }
        return settings;
    }

    /** Forks run in another folder. Java itself takes an entry that ends in a star for every jar of its folder. */
    private List<String> libraries() {
        List<String> libraries = new ArrayList<>();
        for (String entry : StringUtils.split(classPath, File.pathSeparatorChar)) {
            require(
                    new File(entry.replaceFirst("\\*$", ".")).exists(),
                    "--class-path has " + entry + ", which does not exist.");
            libraries.add(new File(entry).getAbsolutePath());
        }
        return libraries;
    }
}
