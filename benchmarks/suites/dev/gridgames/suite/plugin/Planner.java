package dev.gridgames.suite.plugin;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Role;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.plan.Contender;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.process.Shell;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.JmhTimer;
import dev.gridgames.bench.run.Timer;
import dev.gridgames.suite.Prepared;
import dev.gridgames.suite.Preparer;
import dev.gridgames.suite.Roster;
import dev.gridgames.suite.Settings;
import dev.gridgames.suite.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Turns workloads and contenders into rows to time. */
record Planner(Bench bench) {
    private static final Duration COMMAND_LIMIT = Duration.ofMinutes(1);

    /** Writes the workloads' cases and answers. One that cannot be made comes back with its problem. */
    List<Prepared> tryToPrepare(List<Workload> workloads) throws IOException {
        Preparer.Request request =
                new Preparer.Request(workloads, bench.home.scratch().toString());
        return workloads.isEmpty()
                ? List.of()
                : List.of(Asker.ask(bench, bench.builds.latest(), request, Prepared[].class));
    }

    /** A user's file is tried as a workload of each game, and is kept for those that read it. */
    List<Prepared> prepare(List<Workload> workloads) throws IOException {
        List<Prepared> made = new ArrayList<>();
        Map<String, Set<String>> unread = new LinkedHashMap<>();
        for (Prepared input : tryToPrepare(workloads)) {
            if (input.problem.isEmpty()) {
                made.add(input);
            } else if (input.workload.file.isEmpty()) {
                throw new BenchException(input.workload.name + ": " + input.problem);
            } else {
                unread.putIfAbsent(input.workload.file, new LinkedHashSet<>());
                unread.get(input.workload.file).add("\n  as " + input.workload.game() + ": " + input.problem);
            }
        }
        made.forEach(input -> unread.remove(input.workload.file));
        if (!unread.isEmpty()) {
            throw new BenchException("No game reads the input."
                    + String.join("", unread.values().iterator().next()));
        }
        return made;
    }

    /** Returns the working tree's rows on some workloads, as far as a run includes them. */
    List<Timer> all(List<Workload> workloads, Roster roster, Predicate<String> included) throws IOException {
        Build build = bench.builds.workingTree();
        Jvm jvm = bench.arguments.jvm("", List.of());
        List<Workload> wanted = new ArrayList<>();
        for (Workload workload : workloads) {
            List<String> rows = labels(workload, roster)
                    .map(label -> workload.name + "/" + label)
                    .toList();
            // A workload of no game has no rows, and preparing it says so.
            if (rows.isEmpty() || !rows.stream().filter(included).toList().isEmpty()) {
                wanted.add(workload);
            }
        }
        List<Timer> timers = new ArrayList<>();
        for (Prepared input : prepare(wanted)) {
            for (String label : labels(input.workload, roster).toList()) {
                Timer timer = timer(input, new Player(new Contender(label, label, build, jvm, "", ""), roster));
                timer.row.refusal += input.refusals.getOrDefault(label, "");
                if (!input.handedOn.contains(label) && included.test(timer.row.name())) {
                    timers.add(timer);
                }
            }
        }
        return timers;
    }

    /** Returns a player's row on a workload of a game that it plays. */
    Timer timer(Prepared input, Player player) {
        Workload workload = input.workload;
        Contender contender = player.contender();
        Roster.Entry entry = (workload.times == Workload.Times.SOLVE
                        ? player.entries()
                        : player.roster().entries())
                .stream()
                        .filter(each -> each.game().equals(workload.game()) && isTimedOn(each, workload))
                        .findFirst()
                        .orElseThrow();
        Run.ContenderInfo info = new Run.ContenderInfo(
                entry.game(),
                contender.label(),
                role(entry),
                entry.about(),
                contender.follows(),
                contender.origin(),
                entry.idea(),
                entry.cost());
        Input cases = new Input(bench.home, input);
        Timer.Entrant entrant = new Timer.Entrant(cases.describe(), info, workload.tolerance, workload.isOptional());
        Timer timer = workload.times == Workload.Times.COMMAND
                ? new ProgramTimer(bench, entrant, input, command(input, contender.jvm()), contender.build())
                : new JmhTimer(bench, entrant, target(cases, entry, contender), contender.build());
        if (!entry.isSolver() && input.unanswered > 0) {
            timer.row.refusal = "found a case that none of our solvers answers, expected none";
        } else if (role(entry) == Role.SCALE && workload.isAllAtOnce() && input.size() > 1) {
            timer.row.refusal = "found cases that are timed all at once, expected cases that are taken in turn";
        }
        return timer;
    }

    static Role role(Roster.Entry entry) {
        return entry.isSolver() ? Role.RIVAL : role(entry.name());
    }

    static Role role(String name) {
        boolean alone = Stream.of(Workload.Times.values()).anyMatch(times -> times.label.equals(name));
        return alone ? Role.ALONE : List.of("decomposition", "floor").contains(name) ? Role.SCALE : Role.RIVAL;
    }

    private ProgramTimer.Program command(Prepared input, Jvm jvm) {
        List<String> words = new ArrayList<>(Shell.split(input.workload.command));
        Collections.replaceAll(words, "{cases}", input.cases().toString());
        Collections.replaceAll(words, "{answers}", input.answers().toString());
        return new ProgramTimer.Program(Optional.of(jvm), words, bench.home.top(), false, COMMAND_LIMIT);
    }

    private JmhTimer.Target target(Input input, Roster.Entry entry, Contender contender) {
        Workload workload = input.cases().workload;
        String method = entry.benchmark() + (entry.isSolver() && workload.isAllAtOnce() ? "All" : "");
        return new JmhTimer.Target(
                contender.build().benchmarks().named(method).get(0),
                Map.of("workload", Path.of(input.cases().folder).getFileName().toString(), "solver", entry.solver()),
                Map.of("workload", workload.name, "contender", contender.label()),
                List.of(
                        "-D" + Settings.INPUTS + "=" + bench.home.scratch(),
                        "-D" + Settings.OUTSIDE + "=" + entry.outside()),
                contender.jvm(),
                thrown -> input.explain(thrown, contender.label()));
    }

    private static Stream<String> labels(Workload workload, Roster roster) {
        return roster.entries().stream()
                .filter(entry -> entry.game().equals(workload.game()) && isTimedOn(entry, workload))
                .filter(entry -> entry.outside().isEmpty() && (role(entry) != Role.SCALE || workload.yardstick))
                .map(Roster.Entry::name)
                .filter(name -> !workload.skip.contains(name));
    }

    private static boolean isTimedOn(Roster.Entry entry, Workload workload) {
        return workload.times == Workload.Times.SOLVE
                ? role(entry) != Role.ALONE
                : entry.name().equals(workload.times.label);
    }
}
