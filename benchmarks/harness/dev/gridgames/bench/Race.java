package dev.gridgames.bench;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.plan.Builds;
import dev.gridgames.bench.plan.Catalogue;
import dev.gridgames.bench.plan.Child;
import dev.gridgames.bench.plan.Input;
import dev.gridgames.bench.plan.Jvm;
import dev.gridgames.bench.plan.Workload;
import dev.gridgames.bench.report.Output;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.Contest;
import dev.gridgames.bench.run.JmhArguments;
import dev.gridgames.bench.run.Lane;
import dev.gridgames.bench.run.ProgramTimer;
import dev.gridgames.suite.Suite;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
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

    @ParentCommand
    Main main;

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
    Optional<Double> timeout = Optional.empty();

    @Option(names = "--out", paramLabel = "FOLDER", description = "Default: target/race.")
    Optional<Path> out = Optional.empty();

    private record Program(String label, List<String> command, String jdk, String about) {}

    @Override
    public Integer call() throws IOException {
        Output output = Output.claim(out.orElse(main.home.project().resolve("target/race")), Run.Purpose.RACE);
        Optional<Duration> limit = timeout.map(seconds -> Main.seconds("--timeout", seconds));
        List<Workload> workloads = workloads();
        try (Bench bench = new Bench(main.home, new JmhArguments(""))) {
            Builds builds = main.builds();
            List<Program> programs = programs();
            for (Workload small : smallCases(workloads)) {
                tryOut(bench, programs, small, limit.orElse(SMALL_LIMIT));
            }
            if (!programs.isEmpty()) {
                bench.rounds.run(
                        contests(bench, ours(builds), programs, workloads, limit.orElse(Duration.ofMinutes(1))));
            }
            main.publish(bench, Run.Purpose.RACE, output);
        }
        return 0;
    }

    private List<Contest> contests(
            Bench bench, Program ours, List<Program> rivals, List<Workload> workloads, Duration limit)
            throws IOException {
        List<Contest> contests = new ArrayList<>();
        for (Workload workload : workloads) {
            Input<?> input = Input.prepare(workload, main.home);
            List<Lane> lanes = new ArrayList<>(List.of(lane(bench, ours, input, Child.NO_LIMIT, true)));
            for (Program rival : rivals) {
                lanes.add(lane(bench, rival, input, limit, true));
            }
            contests.add(new Contest(lanes, Map.of(), Optional.empty()));
        }
        return contests;
    }

    private List<Workload> workloads() throws IOException {
        List<Workload> found = Catalogue.read(main.home.project()).find(on.isEmpty() ? List.of(DEFAULT_LIST) : on);
        List<Workload> ofGame = found.stream()
                .filter(workload -> workload.game().equals(game) || on.contains(workload.name()))
                .toList();
        if (ofGame.isEmpty()
                || ofGame.stream().anyMatch(workload -> !workload.game().equals(game))) {
            throw new BenchException("Every workload must be of the game '" + game + "', but these are of "
                    + found.stream().map(Workload::game).distinct().collect(Collectors.joining(" and ")) + ".");
        }
        return ofGame.stream().map(workload -> workload.asOneText(oneCase)).toList();
    }

    /** Returns the workloads' families at small sizes, smallest first: a failure there is one that a person can follow. */
    private List<Workload> smallCases(List<Workload> workloads) {
        Map<String, Workload> small = new LinkedHashMap<>();
        for (String size : SMALL_SIZES) {
            for (Workload workload : workloads) {
                for (Suite.Shape shape : workload.shapes()) {
                    Suite.Shape smaller =
                            Suite.Shape.in(shape.family() + "-" + size).orElseThrow();
                    if (smaller.cells() < shape.cells() && workload.suite().has(smaller)) {
                        String name = game + "/" + smaller;
                        small.putIfAbsent(
                                name,
                                Workload.generated(
                                        name, Math.min(workload.count() * 10, oneCase ? 10 : 100), workload.largest()));
                    }
                }
            }
        }
        return List.copyOf(small.values());
    }

    /** Runs each program once, and drops and reports any that fails. */
    private void tryOut(Bench bench, List<Program> programs, Workload small, Duration limit) throws IOException {
        Input<?> input = Input.prepare(small, main.home);
        for (Program program : List.copyOf(programs)) {
            Lane lane = lane(bench, program, input, limit, false);
            bench.rounds.fork(List.of(lane));
            if (!lane.isLive()) {
                programs.remove(program);
                bench.report(lane, info(program));
            }
        }
    }

    private Lane lane(Bench bench, Program program, Input<?> input, Duration limit, boolean reported)
            throws IOException {
        Lane lane = bench.lane(
                input,
                program.label,
                new ProgramTimer(input, program.command, oneCase, limit, main.home.newFolder("lane")),
                program.jdk);
        if (reported) {
            bench.report(lane, info(program));
        }
        return lane;
    }

    private Run.ContenderInfo info(Program program) {
        return new Run.ContenderInfo(
                game, program.label, program.about + (oneCase ? " It is started once for each case." : ""), "", "");
    }

    private Program ours(Builds builds) throws IOException {
        Jvm jvm = Jvm.of("", List.of(), false);
        return new Program(
                OURS,
                jvm.command(builds.workingTree().library(), List.of(), List.of("solve", game)),
                jvm.version(),
                "our command line, with the start of its JVM and every input check.");
    }

    private List<Program> programs() throws IOException {
        Map<String, Program> programs = new LinkedHashMap<>();
        for (String text : typed) {
            Set<String> taken = new HashSet<>(programs.keySet());
            taken.add(OURS);
            boolean isSource = text.endsWith(".cpp") && Files.isRegularFile(Path.of(text));
            String label = Main.unused(isSource ? Path.of(text).getFileName().toString() : text, taken);
            List<String> shell = File.separatorChar == '\\' ? List.of("cmd", "/c", text) : List.of("sh", "-c", text);
            programs.put(
                    label,
                    isSource
                            ? new Program(
                                    label,
                                    List.of(compile(text)),
                                    "",
                                    "a C++ program, built with g++ -O3 -march=native.")
                            : new Program(label, shell, "", "a shell command."));
        }
        return new ArrayList<>(programs.values());
    }

    private String compile(String source) throws IOException {
        String program = main.home.newFolder("program").resolve("program").toString();
        Child compiler = Child.run(new ProcessBuilder(
                "g++",
                "-O3",
                "-march=native",
                "-o",
                program,
                Path.of(source).toAbsolutePath().toString()));
        if (compiler.status() != 0) {
            throw new BenchException("g++ cannot build " + source + ": " + compiler.words());
        }
        return program;
    }
}
