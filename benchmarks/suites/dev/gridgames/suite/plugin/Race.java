package dev.gridgames.suite.plugin;

import dev.gridgames.bench.command.Invocation;
import dev.gridgames.bench.command.RankingOptions;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Role;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.plan.Contender;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.process.Shell;
import dev.gridgames.bench.report.Output;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.Lineup;
import dev.gridgames.bench.run.Timer;
import dev.gridgames.suite.Prepared;
import dev.gridgames.suite.Shape;
import dev.gridgames.suite.Workload;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "race",
        description = "Time whole programs in any language beside our command line, and check their answers.",
        sortOptions = false,
        footer = "%nExample: race dots 'python3 mine.py' --one-case")
final class Race implements Callable<Integer> {
    private static final String OURS = "gridgames";
    private static final String DEFAULT_LIST = "race";
    private static final List<String> SMALL_SIZES = List.of("3x3", "4x5", "6x6");
    private static final Duration SMALL_LIMIT = Duration.ofSeconds(5);

    /** As online judges build, so that a program which reads files at home reads standard input here. */
    private static final String COMPILER = "g++ -O3 -march=native -std=gnu++17 -DONLINE_JUDGE";

    @ParentCommand
    Invocation main;

    @Parameters(index = "0", paramLabel = "GAME", description = "dots or parity.")
    String game;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "PROGRAM",
            description = "A shell command that reads standard input, or a .cpp file to compile with g++.")
    List<String> typed;

    @Option(
            names = "--on",
            paramLabel = "WORKLOAD",
            description =
                    "GAME/FAMILY-ROWSxCOLUMNS, a name or a list from benchmarks/workloads.toml, or a file of cases. Default: 40 cases of a contest's size.")
    List<String> on = new ArrayList<>();

    @Option(names = "--one-case", description = "Start each program once for each case, as a judge does.")
    boolean oneCase;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long one run of a program may take. Default: 60, and 5 on the small cases.")
    Optional<String> timeout = Optional.empty();

    @Mixin
    RankingOptions ranking;

    private record Entrant(String label, String about, Optional<Jvm> jvm, List<String> words, Path folder) {}

    @Override
    public Integer call() throws IOException {
        Output output = main.output(ranking.out(), Run.Purpose.RACE);
        Optional<Duration> timeOfWorkload = ranking.timeLimit();
        Optional<Duration> limit = timeout.map(seconds -> Invocation.seconds("--timeout", seconds));
        List<Workload> workloads =
                Catalogue.read(main.home.top()).find(on.isEmpty() ? List.of(DEFAULT_LIST) : on, List.of(game));
        workloads.forEach(this::makeOneText);
        try (Bench bench = new Bench(main.home, "")) {
            Planner planner = new Planner(bench);
            Build build = bench.builds.workingTree();
            List<Entrant> rivals = rivals();
            for (Prepared small : planner.tryToPrepare(smallCases(workloads))) {
                for (Entrant rival : small.problem.isEmpty() ? List.copyOf(rivals) : List.<Entrant>of()) {
                    Timer trial = timer(bench, rival, small, build, limit.orElse(SMALL_LIMIT));
                    if (!trial.fork()) {
                        rivals.remove(rival);
                        bench.timers.add(trial);
                    }
                }
            }

            String about = "our command line, with the start of its JVM and every input check.";
            Entrant ours = new Entrant(OURS, about, Optional.of(Jvm.RUNNING), List.of("solve", game), main.home.top());
            List<Lineup> lineups = new ArrayList<>();
            for (Prepared input : planner.prepare(rivals.isEmpty() ? List.of() : workloads)) {
                List<Timer> timers = new ArrayList<>(List.of(timer(bench, ours, input, build, Duration.ofHours(1))));
                rivals.forEach(
                        rival -> timers.add(timer(bench, rival, input, build, limit.orElse(Duration.ofMinutes(1)))));
                bench.timers.addAll(timers);
                lineups.add(Lineup.ranking(timers, Optional.empty(), timeOfWorkload));
            }
            bench.time(Numbers.count(lineups.size(), "workload"), lineups);
            output.publish(bench.finish(Run.Purpose.RACE, main.commandLine()));
        }
        return 0;
    }

    /** A program solves all the cases. A judge gives it few, and no repeats. */
    private void makeOneText(Workload workload) {
        if (workload.count == 0 && workload.file.isEmpty()) {
            workload.count = Math.min(
                    oneCase ? 20 : Integer.MAX_VALUE, workload.shapes().get(0).poolSize());
        }
        workload.repeat = oneCase ? 1 : workload.repeat;
        workload.times = Workload.Times.SOLVE;
        workload.command = "";
        workload.answer = "";
        workload.prints = 0;
    }

    private Timer timer(Bench bench, Entrant entrant, Prepared input, Build build, Duration limit) {
        String about = entrant.about + (oneCase ? " It is started once for each case." : "");
        Run.ContenderInfo info = new Run.ContenderInfo(game, entrant.label, Role.RIVAL, about, "", "", "", "");
        ProgramTimer.Program program =
                new ProgramTimer.Program(entrant.jvm, entrant.words, entrant.folder, oneCase, limit);
        return new ProgramTimer(
                bench,
                new Timer.Entrant(new Input(bench.home, input).describe(), info, 0, false),
                input,
                program,
                build);
    }

    /** Returns the workloads' families at small sizes, smallest first: a failure there is one that a person can follow. */
    private List<Workload> smallCases(List<Workload> workloads) {
        Map<String, Workload> small = new LinkedHashMap<>();
        for (String size : SMALL_SIZES) {
            for (Workload workload : workloads) {
                int count = Math.min(workload.count * 10, oneCase ? 10 : 100);
                for (Shape shape : workload.shapes()) {
                    String name = shape.family() + "-" + size;
                    if (Shape.in(name).orElseThrow().cells() < shape.cells()) {
                        small.putIfAbsent(name, Workload.generated(game + "/" + name, count, workload.largest));
                    }
                }
            }
        }
        return List.copyOf(small.values());
    }

    private List<Entrant> rivals() throws IOException {
        List<Entrant> rivals = new ArrayList<>();
        for (String text : typed) {
            List<String> taken = Stream.concat(Stream.of(OURS), rivals.stream().map(Entrant::label))
                    .toList();
            if (text.endsWith(".cpp") && Files.isRegularFile(Path.of(text))) {
                Path folder = main.home.newFolder("program");
                rivals.add(new Entrant(
                        Contender.unused(Path.of(text).getFileName().toString(), taken),
                        "a C++ program, built with " + COMPILER + ".",
                        Optional.empty(),
                        List.of(compile(text, folder)),
                        folder));
            } else {
                List<String> shell =
                        File.separatorChar == '\\' ? List.of("cmd", "/c", text) : List.of("sh", "-c", text);
                rivals.add(new Entrant(
                        Contender.unused(text, taken), "a shell command.", Optional.empty(), shell, Path.of("")));
            }
        }
        return rivals;
    }

    private static String compile(String source, Path folder) throws IOException {
        List<String> command = new ArrayList<>(Shell.split(COMPILER + " -o program"));
        command.add(Path.of(source).toAbsolutePath().toString());
        Child.Ended compiler = new Child(folder, command).run();
        if (!compiler.succeeded()) {
            throw new BenchException("g++ cannot build " + source + ":\n"
                    + compiler.errors().lines().limit(12).collect(Collectors.joining("\n")));
        }
        return folder.resolve("program").toString();
    }
}
