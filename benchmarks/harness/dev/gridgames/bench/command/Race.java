package dev.gridgames.bench.command;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.plan.Catalogue;
import dev.gridgames.bench.plan.Planner;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Builds;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.process.Shell;
import dev.gridgames.bench.report.Output;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.Heat;
import dev.gridgames.bench.run.JmhArguments;
import dev.gridgames.bench.run.ProgramTimer;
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
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "race",
        description = "Time whole programs in any language beside our command line, and check their answers.",
        sortOptions = false,
        footer = "%nExample: race dots 'python3 mine.py' --one-case")
public final class Race implements Callable<Integer> {
    private static final String OURS = "gridgames";
    private static final String DEFAULT_LIST = "race";
    private static final List<String> SMALL_SIZES = List.of("3x3", "4x5", "6x6");
    private static final Duration SMALL_LIMIT = Duration.ofSeconds(5);
    private static final Duration TIME_A_PROGRAM = Duration.ofSeconds(3);
    private static final int FEWEST_RUNS = 3;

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

    @Option(names = "--out", paramLabel = "FOLDER", description = "Default: target/race.")
    Optional<Path> out = Optional.empty();

    private record Entrant(String label, String about, Optional<Jvm> jvm, List<String> words, Path folder) {}

    @Override
    public Integer call() throws IOException {
        Output output = Output.claim(out.orElse(main.home.project().resolve("target/race")), Run.Purpose.RACE);
        Optional<Duration> limit = timeout.map(seconds -> Invocation.seconds("--timeout", seconds));
        List<Workload> workloads = Planner.find(
                        Catalogue.read(main.home.project()), on.isEmpty() ? List.of(DEFAULT_LIST) : on, List.of(game))
                .stream()
                .map(workload -> workload.asOneText(oneCase))
                .toList();
        try (Bench bench = new Bench(main.home, new JmhArguments(""))) {
            Builds builds = main.builds();
            Planner planner = new Planner(bench, builds.packaged);
            List<Entrant> rivals = rivals();
            for (Prepared small : planner.tryToPrepare(smallCases(workloads)).stream()
                    .filter(input -> input.problem().isEmpty())
                    .toList()) {
                for (Entrant rival : List.copyOf(rivals)) {
                    Timer trial = timer(rival, small, builds.packaged, limit.orElse(SMALL_LIMIT), builds);
                    if (!trial.tryOut().isLive()) {
                        rivals.remove(rival);
                        bench.timers.add(trial);
                    }
                }
            }
            List<Heat> heats = new ArrayList<>();
            if (!rivals.isEmpty()) {
                Build build = builds.workingTree();
                Entrant ours = new Entrant(
                        OURS,
                        "our command line, with the start of its JVM and every input check.",
                        Optional.of(Jvm.RUNNING),
                        List.of("solve", game),
                        main.home.scratch());
                for (Prepared input : planner.prepare(workloads)) {
                    List<Timer> timers =
                            new ArrayList<>(List.of(timer(ours, input, build, Duration.ofHours(1), builds)));
                    rivals.forEach(rival ->
                            timers.add(timer(rival, input, build, limit.orElse(Duration.ofMinutes(1)), builds)));
                    bench.timers.addAll(timers);
                    heats.add(Heat.ranking(timers, FEWEST_RUNS, TIME_A_PROGRAM.multipliedBy(timers.size())));
                }
            }
            bench.run("Racing on " + Numbers.count(heats.size(), "workload"), heats);
            output.publish(bench.finish(Run.Purpose.RACE, main.commandLine(), null, null), Map.of());
        }
        return 0;
    }

    private Timer timer(Entrant entrant, Prepared input, Build build, Duration limit, Builds builds) {
        String about = entrant.about + (oneCase ? " It is started once for each case." : "");
        return new ProgramTimer(
                main.home,
                input,
                new Run.ContenderInfo(game, entrant.label, Run.Role.RIVAL, about, "", "", ""),
                new ProgramTimer.Program(entrant.jvm, build.library(), entrant.words, entrant.folder, oneCase, limit),
                builds.packaged);
    }

    /** Returns the workloads' families at small sizes, smallest first: a failure there is one that a person can follow. */
    private List<Workload> smallCases(List<Workload> workloads) {
        Map<String, Workload> small = new LinkedHashMap<>();
        for (String size : SMALL_SIZES) {
            for (Workload workload : workloads) {
                for (Shape shape : workload.shapes()) {
                    Shape smaller = Shape.in(shape.family() + "-" + size).orElseThrow();
                    if (smaller.cells() < shape.cells()) {
                        small.putIfAbsent(
                                smaller.toString(),
                                Workload.generated(
                                        game + "/" + smaller,
                                        Math.min(workload.count() * 10, oneCase ? 10 : 100),
                                        workload.largest()));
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
                        Invocation.unused(Path.of(text).getFileName().toString(), taken),
                        "a C++ program, built with " + COMPILER + ".",
                        Optional.empty(),
                        List.of(compile(text, folder)),
                        folder));
            } else {
                List<String> shell =
                        File.separatorChar == '\\' ? List.of("cmd", "/c", text) : List.of("sh", "-c", text);
                rivals.add(new Entrant(
                        Invocation.unused(text, taken), "a shell command.", Optional.empty(), shell, Path.of("")));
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
