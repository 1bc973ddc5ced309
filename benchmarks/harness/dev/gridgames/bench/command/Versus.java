package dev.gridgames.bench.command;

import static dev.gridgames.bench.data.BenchException.require;

import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.plan.Catalogue;
import dev.gridgames.bench.plan.Contender;
import dev.gridgames.bench.plan.Contenders;
import dev.gridgames.bench.plan.Planner;
import dev.gridgames.bench.process.Benchmarks;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.process.Shell;
import dev.gridgames.bench.report.Output;
import dev.gridgames.bench.report.Ranking;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.Heat;
import dev.gridgames.bench.run.JmhArguments;
import dev.gridgames.bench.run.Timer;
import dev.gridgames.suite.Prepared;
import dev.gridgames.suite.Roster;
import dev.gridgames.suite.Workload;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "versus",
        description = "Time contenders against the first one, in interleaved forks.",
        sortOptions = false,
        footer = "%nExample: versus hashmap-memo packed-memo --on dots/most-states-20x20 --why")
public final class Versus implements Callable<Integer> {
    @ParentCommand
    Invocation main;

    @Parameters(
            paramLabel = "CONTENDER",
            arity = "1..*",
            description =
                    "A solver or CLASS.METHOD of a benchmark, with or without @REVISION or @FROM..TO; a .java file; or a .jar file.")
    List<String> typed;

    @Option(
            names = "--on",
            paramLabel = "WORKLOAD",
            description =
                    "GAME/FAMILY-ROWSxCOLUMNS, a name from benchmarks/workloads.toml, or a file of cases. Default: the README's workloads.")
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

    @Option(names = "--class-path", paramLabel = "PATH", description = "The libraries that an outside solver needs.")
    String classPath = "";

    @Option(names = "--args", paramLabel = "OPTIONS", description = "JMH's own options, such as '-wi 3 -w 1s'.")
    String args = "";

    @Option(names = "--why", description = "Also profile each contender.")
    boolean why;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description =
                    "The time to spend on a workload, though each contender gets three forks. Default: 3 for each contender that has not failed.")
    Optional<String> timeLimit = Optional.empty();

    @Option(names = "--out", paramLabel = "FOLDER", description = "Default: target/versus.")
    Optional<Path> out = Optional.empty();

    @Override
    public Integer call() throws IOException {
        Output output = new Output(out.orElse(main.home.project().resolve("target/versus")), Run.Purpose.VERSUS);
        Optional<Duration> limit = timeLimit.map(seconds -> Invocation.seconds("--time-limit", seconds));
        try (Bench bench = main.bench(args)) {
            List<Contender> contenders = contenders(bench);
            boolean areMethods =
                    contenders.stream().allMatch(each -> each.entries().isEmpty());
            bench.timers.addAll(areMethods ? methods(bench, contenders) : solvers(new Planner(bench), contenders));
            List<Heat> heats = new ArrayList<>();
            for (List<Timer> timers : Ranking.group(bench.timers, timer -> timer.row.workload)) {
                heats.add(Heat.ranking(timers, bench.arguments.forks(), limit));
            }
            bench.time(Numbers.count(bench.timers.size(), "row"), heats);
            for (Timer timer : why ? bench.timers : List.<Timer>of()) {
                bench.profile(timer);
            }
            output.publish(bench.finish(Run.Purpose.VERSUS, main.commandLine()));
        }
        return 0;
    }

    private List<Timer> solvers(Planner planner, List<Contender> contenders) throws IOException {
        List<String> games = new ArrayList<>(contenders.get(0).roster().games());
        boolean oneSolver = true;
        for (Contender each : contenders) {
            List<Roster.Entry> entries = each.entries();
            games.removeIf(game -> entries.stream()
                    .noneMatch(entry -> entry.game().equals(game) && entry.role() != Roster.Role.ALONE));
            require(!games.isEmpty(), each.label() + " is no solver of a game that the other contenders play.");
            oneSolver &= each.name().equals(contenders.get(0).name())
                    && entries.get(0).outside().isEmpty();
        }
        Catalogue catalogue = Catalogue.read(main.home.project());
        List<String> headline = new ArrayList<>(catalogue.headline());
        headline.removeIf(name -> !games.contains(name.split("/", 2)[0]));
        List<Timer> timers = new ArrayList<>();
        for (Prepared input : planner.prepare(catalogue.find(on.isEmpty() ? headline : on, games))) {
            require(
                    oneSolver || input.workload.times == Workload.Times.SOLVE,
                    input.workload.name
                            + " always uses the default solver, so it can compare only revisions and JVMs.");
            for (Contender contender : contenders) {
                timers.add(planner.timer(input, contender));
            }
        }
        return timers;
    }

    /** Methods meet wherever their parameters are the same. */
    private List<Timer> methods(Bench bench, List<Contender> contenders) {
        require(
                on.isEmpty(),
                "--on is for solvers. A benchmark method runs on each combination of its own parameters.");
        Benchmarks listed = contenders.get(0).build().suites();
        String group = listed.className(listed.named(contenders.get(0).name()).get(0));
        List<Timer> timers = new ArrayList<>();
        for (Contender contender : contenders) {
            List<BenchmarkListEntry> entries = listed.named(contender.name());
            for (BenchmarkListEntry entry : entries) {
                require(
                        entry.getUsername().equals(entries.get(0).getUsername()),
                        "Give the package of " + contender.name() + " too.");
                timers.addAll(new Planner(bench).timers(entry, group, contender));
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
            Contender first = parsed.get(0);
            String solvers = first.roster().entries().stream()
                    .filter(entry -> entry.role() == Roster.Role.RIVAL)
                    .map(Roster.Entry::name)
                    .distinct()
                    .collect(Collectors.joining(", "));
            require(
                    !first.entries().isEmpty()
                            || !first.build().suites().named(first.name()).isEmpty(),
                    "'" + text + "' names no solver, and no CLASS.METHOD of a benchmark. The solvers are " + solvers
                            + ".");
            settings.forEach((setting, jvm) -> parsed.forEach(each -> {
                String label = Invocation.unused(each.label() + setting, contenders.keySet());
                String follows = Objects.requireNonNullElse(latest.put(each.name() + setting, label), "");
                contenders.put(
                        label,
                        new Contender(label, each.name(), each.build(), each.roster(), jvm, each.origin(), follows));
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
                settings.put(Invocation.unused(name, settings.keySet()), jvm);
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
