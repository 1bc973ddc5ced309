package dev.gridgames.bench.plan;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.process.Shell;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.JmhTimer;
import dev.gridgames.bench.run.ProgramTimer;
import dev.gridgames.bench.run.Timer;
import dev.gridgames.suite.Prepared;
import dev.gridgames.suite.Preparer;
import dev.gridgames.suite.Roster;
import dev.gridgames.suite.Settings;
import dev.gridgames.suite.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/** Turns workloads and contenders into rows to time. */
public final class Planner {
    private static final Duration COMMAND_LIMIT = Duration.ofMinutes(1);

    private final Bench bench;
    private final Build packaged;
    private final Map<Path, Benchmarks> benchmarks = new HashMap<>();

    public Planner(Bench bench, Build packaged) {
        this.bench = bench;
        this.packaged = packaged;
    }

    /** Writes the workloads' cases and answers. One that cannot be made comes back with its problem. */
    public List<Prepared> tryToPrepare(List<Workload> workloads) throws IOException {
        return workloads.isEmpty()
                ? List.of()
                : packaged.ask(
                                new Preparer.Request(
                                        workloads, bench.home.scratch().toString()),
                                Preparer.Reply.class,
                                Duration.ofHours(1))
                        .inputs();
    }

    /** A user's file is tried as a workload of each game, and is kept for those that read it. */
    public List<Prepared> prepare(List<Workload> workloads) throws IOException {
        List<Prepared> inputs = tryToPrepare(workloads);
        for (Prepared input : inputs) {
            String file = input.workload().file();
            List<Prepared> tries = file.isEmpty()
                    ? List.of(input)
                    : inputs.stream()
                            .filter(other -> other.workload().file().equals(file))
                            .toList();
            if (tries.stream().noneMatch(each -> each.problem().isEmpty())) {
                throw new BenchException(
                        file.isEmpty()
                                ? input.workload().name() + ": " + input.problem()
                                : tries.stream()
                                        .map(each -> "as " + each.workload().game() + ": " + each.problem())
                                        .distinct()
                                        .collect(Collectors.joining("\n  ", "No game reads the input.\n  ", "")));
            }
        }
        return inputs.stream().filter(input -> input.problem().isEmpty()).toList();
    }

    /** Returns what a user means by names, lists, families and sizes, or files of cases, as workloads of some games. */
    public static List<Workload> find(Catalogue catalogue, List<String> texts, List<String> games) {
        Map<String, Workload> found = new LinkedHashMap<>();
        for (String text : texts) {
            Path file = Path.of(text).toAbsolutePath();
            List<Workload> meant = Files.isRegularFile(file)
                    ? games.stream()
                            .map(game -> Workload.ofFile(game + "/" + file.getFileName(), file, Workload.Times.SOLVE))
                            .toList()
                    : catalogue.find(text);
            for (Workload workload : meant) {
                if (workload.name().equals(text) && !games.contains(workload.game())) {
                    throw new BenchException(text + " is no workload of " + String.join(" or ", games)
                            + ", and every contender must play the game of every workload.");
                }
                if (games.contains(workload.game())
                        && !found.computeIfAbsent(workload.name(), name -> workload)
                                .equals(workload)) {
                    throw new BenchException(
                            "Two workloads are called " + workload.name() + ". Rename one of the files.");
                }
            }
        }
        if (found.isEmpty()) {
            throw new BenchException("None of the workloads is of " + String.join(" or ", games) + ".");
        }
        return List.copyOf(found.values());
    }

    /** Returns the packaged build's rows whose names hold a match: every solver's on the workloads, and every other benchmark's. */
    public List<Timer> all(List<Workload> workloads, Roster roster, Pattern include, boolean withOthers)
            throws IOException {
        Jvm jvm = bench.arguments.jvm("", List.of());
        List<String> names = new ArrayList<>();
        Map<Workload, List<String>> wanted = new LinkedHashMap<>();
        for (Workload workload : workloads) {
            for (String label : labels(workload, roster)) {
                names.add(workload.name() + "/" + label);
                if (include.matcher(workload.name() + "/" + label).find()) {
                    wanted.computeIfAbsent(workload, unused -> new ArrayList<>())
                            .add(label);
                }
            }
        }
        List<Timer> timers = new ArrayList<>();
        for (Prepared input : prepare(List.copyOf(wanted.keySet()))) {
            for (String label : wanted.get(input.workload())) {
                if (input.handedOn().contains(label)) {
                    names.remove(input.workload().name() + "/" + label);
                } else {
                    Timer timer = timer(input, new Contender(label, label, packaged, roster, jvm, "", ""));
                    Optional.ofNullable(input.refusals().get(label)).ifPresent(timer::refuse);
                    timers.add(timer);
                }
            }
        }
        Benchmarks listed = benchmarks(packaged);
        for (BenchmarkListEntry entry : withOthers ? listed.plain(roster) : List.<BenchmarkListEntry>of()) {
            for (Timer timer : timers(
                    entry,
                    listed.className(entry),
                    new Contender(Benchmarks.method(entry), entry.getUsername(), packaged, roster, jvm, "", ""))) {
                names.add(timer.row().name());
                if (include.matcher(timer.row().name()).find()
                        || include.matcher(entry.getUsername()).find()) {
                    timers.add(timer);
                }
            }
        }
        if (timers.isEmpty()) {
            throw new BenchException(
                    "No row matches '" + include + "'. The names are:\n  " + String.join("\n  ", names));
        }
        return timers;
    }

    /** Returns a contender's row on a workload of a game that it plays. */
    public Timer timer(Prepared input, Contender contender) throws IOException {
        Workload workload = input.workload();
        Roster.GameInfo game = game(workload, contender.roster());
        Optional<Roster.SolverInfo> solver = contender.solver(game.id());
        Map<String, String> params = new HashMap<>(
                Map.of("workload", Path.of(input.folder()).getFileName().toString()));
        List<String> flags = new ArrayList<>(List.of("-D" + Settings.INPUTS + "=" + bench.home.scratch()));
        Run.ContenderInfo info = contender.info(game.id(), Run.Role.ALONE, "", "");
        String method = workload.times() == Workload.Times.READ ? "read" : "readAndSolve";
        if (workload.times() == Workload.Times.SOLVE && solver.isEmpty()) {
            method = game.yardstick();
            info = contender.info(
                    game.id(),
                    Run.Role.SCALE,
                    "no solver, but a scale for their times. It " + game.aboutYardstick() + ".",
                    "");
        } else if (workload.times() == Workload.Times.SOLVE) {
            method = workload.isAllAtOnce() ? "solveAll" : "solve";
            info = contender.info(
                    game.id(),
                    Run.Role.RIVAL,
                    solver.get().about(),
                    solver.get().cost());
            boolean outside = solver.get().constant().isEmpty();
            params.put(
                    "solver", (outside ? contender.roster().solversOf(game.id()).get(0) : solver.get()).constant());
            flags.addAll(
                    outside
                            ? List.of("-D" + Settings.OUTSIDE_SOLVER + "="
                                    + solver.get().type())
                            : List.of());
        }
        Timer timer;
        if (workload.times() == Workload.Times.COMMAND) {
            Map<String, Path> files = Map.of("{cases}", input.cases(), "{answers}", input.answers());
            List<String> words = Shell.split(workload.command()).stream()
                    .map(word -> files.containsKey(word) ? files.get(word).toString() : word)
                    .toList();
            timer = new ProgramTimer(
                    bench.home,
                    input,
                    info,
                    new ProgramTimer.Program(
                            Optional.of(contender.jvm()),
                            contender.build().library(),
                            words,
                            bench.home.scratch(),
                            false,
                            COMMAND_LIMIT),
                    packaged);
        } else {
            JmhTimer.Target target = new JmhTimer.Target(
                    benchmarks(contender.build())
                            .named(game.benchmark() + "." + method)
                            .get(0),
                    params,
                    flags);
            timer = new JmhTimer(
                    bench.home,
                    Optional.of(input),
                    info,
                    workload.name(),
                    target,
                    contender.build(),
                    contender.jvm(),
                    bench.arguments);
        }
        if (info.role() != Run.Role.RIVAL && !input.answered()) {
            timer.refuse("found a case that none of our solvers answers, expected none");
        } else if (info.role() == Run.Role.SCALE && workload.isAllAtOnce() && input.size() > 1) {
            timer.refuse("found cases that are timed all at once, expected cases that are taken in turn");
        }
        return timer;
    }

    /** Returns a benchmark method's rows, one for each combination of its parameters. */
    public List<Timer> timers(BenchmarkListEntry entry, String group, Contender contender) throws IOException {
        String variant = benchmarks(contender.build()).variant(entry);
        Run.ContenderInfo info = new Run.ContenderInfo(
                group,
                contender.label() + variant,
                Run.Role.RIVAL,
                "",
                "",
                contender.follows().isEmpty() ? "" : contender.follows() + variant,
                contender.origin());
        return Benchmarks.combinations(entry).stream()
                .<Timer>map(params -> new JmhTimer(
                        bench.home,
                        Optional.empty(),
                        info,
                        Row.workloadOf(group, params),
                        new JmhTimer.Target(entry, params, List.of()),
                        contender.build(),
                        contender.jvm(),
                        bench.arguments))
                .toList();
    }

    public Benchmarks benchmarks(Build build) throws IOException {
        if (!benchmarks.containsKey(build.suites())) {
            benchmarks.put(build.suites(), Benchmarks.of(build.suites(), bench.arguments.mode()));
        }
        return benchmarks.get(build.suites());
    }

    private static List<String> labels(Workload workload, Roster roster) {
        Roster.GameInfo game = game(workload, roster);
        if (workload.times() != Workload.Times.SOLVE) {
            return List.of(workload.times().label);
        }
        return Stream.concat(
                        roster.solversOf(game.id()).stream()
                                .filter(solver -> solver.type().isEmpty())
                                .map(Roster.SolverInfo::name)
                                .filter(name -> !workload.skip().contains(name)),
                        Stream.of(game.yardstick()).filter(yardstick -> workload.yardstick()))
                .toList();
    }

    private static Roster.GameInfo game(Workload workload, Roster roster) {
        return roster.games().stream()
                .filter(game -> game.id().equals(workload.game()))
                .findFirst()
                .orElseThrow(() -> new BenchException(
                        "The workload '" + workload.name() + "' does not start with a game and a slash. The games are "
                                + String.join(" and ", roster.gameIds()) + "."));
    }
}
