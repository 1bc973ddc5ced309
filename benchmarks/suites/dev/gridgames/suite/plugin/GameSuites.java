package dev.gridgames.suite.plugin;

import static dev.gridgames.bench.data.BenchException.require;

import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.Role;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.plan.Contender;
import dev.gridgames.bench.plan.Suites;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.Timer;
import dev.gridgames.suite.Prepared;
import dev.gridgames.suite.Roster;
import dev.gridgames.suite.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** The harness's one way to the games. */
public final class GameSuites implements Suites {
    /** Our own JMH classes, in any release. */
    private static final Pattern OURS =
            Pattern.compile("dev\\.gridgames\\.(?:suite\\.(Dots|Parity)Benchmark|(dots|parity)\\.\\w+Benchmark)");

    @Override
    public boolean drives(String className) {
        return OURS.matcher(className).matches();
    }

    @Override
    public List<Timer> rows(Bench bench, Selection selection) throws IOException {
        Catalogue catalogue = Catalogue.read(bench.home.top());
        bench.run.featured.addAll(catalogue.featured());
        bench.run.pair = catalogue.pair();
        Roster roster = Asker.roster(bench, bench.builds.workingTree(), List.of());
        List<Workload> workloads = new ArrayList<>();
        if (selection.input().isEmpty()) {
            workloads.addAll(catalogue.list(selection.full() ? Catalogue.FULL_LIST : Workload.DEFAULT_LIST));
            workloads.removeIf(workload -> workload.isOptional() && !selection.withOptional());
        } else {
            Path file = Path.of(selection.input());
            require(Files.isRegularFile(file), "bench.input is " + file + ", which is no file.");
            for (String game : roster.games()) {
                workloads.add(Workload.ofFile(game + "/input", file, Workload.Times.SOLVE));
                workloads.add(Workload.ofFile(game + "/input-text", file, Workload.Times.TEXT));
            }
        }
        return new Planner(bench).all(workloads, roster, selection.included());
    }

    @Override
    public List<Entry> gone(Bench bench, String commit, Build old, Predicate<String> included) throws IOException {
        List<Entry> gone = new ArrayList<>();
        Build now = bench.builds.workingTree();
        if (!now.code().isSameAs(old.code())) {
            Set<String> solvers = solvers(bench, old);
            solvers.removeAll(solvers(bench, now));
            solvers.forEach(solver -> gone.add(new Entry(solver, Verdict.ERROR, "the solver has vanished")));
        }
        if (bench.home.git().id(commit + ":./" + Catalogue.FILE).isPresent()) {
            Set<String> workloads = Catalogue.gatedIn(
                    String.join("\n", bench.home.git().lines("show", commit + ":./" + Catalogue.FILE)));
            Catalogue.read(bench.home.top())
                    .list(Workload.DEFAULT_LIST)
                    .forEach(workload -> workloads.remove(workload.name));
            workloads.stream().filter(included).forEach(name -> gone.add(new Entry(name, Verdict.GONE, "")));
        }
        return gone;
    }

    @Override
    public List<Timer> versus(Bench bench, List<Contender> contenders, List<String> on) throws IOException {
        List<Player> players = new Players(bench).of(contenders);
        List<String> games = new ArrayList<>(players.get(0).roster().games());
        boolean oneSolver = true;
        for (Player each : players) {
            List<Roster.Entry> entries = each.entries();
            games.removeIf(game -> entries.stream()
                    .noneMatch(entry -> entry.game().equals(game) && Planner.role(entry) != Role.ALONE));
            require(
                    !games.isEmpty(),
                    each.contender().label() + " is no solver of a game that the other contenders play.");
            oneSolver &= each.contender().name().equals(contenders.get(0).name())
                    && entries.get(0).outside().isEmpty();
        }
        Catalogue catalogue = Catalogue.read(bench.home.top());
        List<String> usual = new ArrayList<>(catalogue.headline());
        usual.removeIf(name -> !games.contains(name.split("/", 2)[0]));
        Planner planner = new Planner(bench);
        List<Timer> timers = new ArrayList<>();
        for (Prepared input : planner.prepare(catalogue.find(on.isEmpty() ? usual : on, games))) {
            require(
                    oneSolver || input.workload.times == Workload.Times.SOLVE,
                    input.workload.name
                            + " always uses the default solver, so it can compare only revisions and JVMs.");
            players.forEach(player -> timers.add(planner.timer(input, player)));
        }
        return timers;
    }

    @Override
    public Role recognise(Row row) {
        Matcher ours = OURS.matcher(row.group());
        if (row.jmh != null && ours.matches() && row.jmh.params().containsKey("workload")) {
            rename(
                    row,
                    Objects.requireNonNullElse(ours.group(1), ours.group(2)).toLowerCase(Locale.ROOT),
                    row.jmh.params());
        }
        return row.group().contains(".") ? Role.RIVAL : Planner.role(row.contender);
    }

    @Override
    public List<Object> commands() {
        return List.of(new Race(), new Readme());
    }

    /** The row comes with its method for a contender, and after that any unusual mode or number of threads. */
    private static void rename(Row row, String game, Map<String, String> params) {
        String method = StringUtils.substringBefore(row.contender, ' ');
        String variant = row.contender.substring(method.length());
        String workload = game + "/" + params.get("workload");
        String solver =
                params.getOrDefault("solver", method).toLowerCase(Locale.ROOT).replace('_', '-');
        List<String> names = params.containsKey("contender")
                ? List.of(params.get("workload"), params.get("contender"))
                : switch (method) {
                    case "textToAnswer", "readAndSolve" -> List.of(workload + "-text", Workload.Times.TEXT.label);
                    case "textToPosition", "read" -> List.of(workload + "-read", Workload.Times.READ.label);
                    default -> List.of(workload + (method.equals("solveAll") ? "-all" : ""), solver);
                };
        row.workload = names.get(0) + variant;
        row.contender = names.get(1);
    }

    private static Set<String> solvers(Bench bench, Build build) throws IOException {
        return Asker.roster(bench, build, List.of()).entries().stream()
                .map(entry -> entry.game() + "/" + entry.name())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
