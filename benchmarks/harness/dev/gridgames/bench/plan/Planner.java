package dev.gridgames.bench.plan;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.process.Benchmarks;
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
import dev.gridgames.suite.Roster.Role;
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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/** Turns workloads and contenders into rows to time. */
public record Planner(Bench bench) {
    private static final Duration COMMAND_LIMIT = Duration.ofMinutes(1);

    /** Writes the workloads' cases and answers. One that cannot be made comes back with its problem. */
    public List<Prepared> tryToPrepare(List<Workload> workloads) throws IOException {
        Preparer.Request request =
                new Preparer.Request(workloads, bench.home.scratch().toString());
        return workloads.isEmpty() ? List.of() : List.of(bench.builds.packaged.ask(request, Prepared[].class));
    }

    /** A user's file is tried as a workload of each game, and is kept for those that read it. */
    public List<Prepared> prepare(List<Workload> workloads) throws IOException {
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

    /** Returns the packaged build's rows whose names hold a match: those of the workloads, and any other benchmark's. */
    public List<Timer> all(List<Workload> workloads, Roster roster, Pattern include, boolean withOthers)
            throws IOException {
        Build build = bench.builds.packaged;
        Jvm jvm = bench.arguments.jvm("", List.of());
        Set<String> names = new LinkedHashSet<>();
        List<Workload> wanted = new ArrayList<>();
        for (Workload workload : workloads) {
            List<String> rows = labels(workload, roster)
                    .map(label -> workload.name + "/" + label)
                    .toList();
            names.addAll(rows);
            if (rows.isEmpty() || rows.stream().anyMatch(include.asPredicate())) {
                wanted.add(workload);
            }
        }
        List<Timer> timers = new ArrayList<>();
        for (Prepared input : prepare(wanted)) {
            for (String label : labels(input.workload, roster).toList()) {
                Timer timer = timer(input, new Contender(label, label, build, roster, jvm, "", ""));
                timer.row.refusal += input.refusals.getOrDefault(label, "");
                if (input.handedOn.contains(label)) {
                    names.remove(timer.row.name());
                } else if (include.matcher(timer.row.name()).find()) {
                    timers.add(timer);
                }
            }
        }
        Benchmarks listed = build.suites();
        for (BenchmarkListEntry entry : withOthers ? listed.plain(roster) : List.<BenchmarkListEntry>of()) {
            String name = entry.getUsername();
            Contender method = new Contender(name.replaceFirst(".*\\.", ""), name, build, roster, jvm, "", "");
            for (Timer timer : timers(entry, listed.className(entry), method)) {
                names.add(timer.row.name());
                if (Stream.of(timer.row.name(), name).anyMatch(include.asPredicate())) {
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
    public Timer timer(Prepared input, Contender contender) {
        Workload workload = input.workload;
        Roster.Entry entry = (workload.times == Workload.Times.SOLVE
                        ? contender.entries()
                        : contender.roster().entries())
                .stream()
                        .filter(each -> each.game().equals(workload.game()) && isTimedOn(each, workload))
                        .findFirst()
                        .orElseThrow();
        Run.ContenderInfo info = new Run.ContenderInfo(
                entry.game(), contender.label(), entry.role(), entry.about(), contender.follows(), contender.origin());
        Timer timer = workload.times == Workload.Times.COMMAND
                ? new ProgramTimer(bench, info, input, command(input, contender.jvm()), contender.build())
                : new JmhTimer(
                        bench,
                        workload.name,
                        info,
                        Optional.of(input),
                        target(input, entry, contender),
                        contender.build());
        if (entry.role() != Role.RIVAL && input.unanswered > 0) {
            timer.row.refusal = "found a case that none of our solvers answers, expected none";
        } else if (entry.role() == Role.SCALE && workload.isAllAtOnce() && input.size() > 1) {
            timer.row.refusal = "found cases that are timed all at once, expected cases that are taken in turn";
        }
        return timer;
    }

    /** Returns a benchmark method's rows, one for each combination of its parameters. */
    public List<Timer> timers(BenchmarkListEntry entry, String group, Contender contender) {
        boolean manyModes =
                contender.build().suites().named(entry.getUsername()).size() > 1;
        String mode = manyModes ? " (" + entry.getMode().shortLabel() + ")" : "";
        String follows = contender.follows().isEmpty() ? "" : contender.follows() + mode;
        Run.ContenderInfo info =
                new Run.ContenderInfo(group, contender.label() + mode, Role.RIVAL, "", follows, contender.origin());
        List<Timer> timers = new ArrayList<>();
        for (Map<String, String> params : Benchmarks.combinations(entry)) {
            JmhTimer.Target target = new JmhTimer.Target(entry, params, List.of(), contender.jvm());
            timers.add(new JmhTimer(
                    bench, Row.workloadOf(group, params), info, Optional.empty(), target, contender.build()));
        }
        return timers;
    }

    private ProgramTimer.Program command(Prepared input, Jvm jvm) {
        List<String> words = new ArrayList<>(Shell.split(input.workload.command));
        Collections.replaceAll(words, "{cases}", input.cases().toString());
        Collections.replaceAll(words, "{answers}", input.answers().toString());
        return new ProgramTimer.Program(Optional.of(jvm), words, bench.home.scratch(), false, COMMAND_LIMIT);
    }

    private JmhTimer.Target target(Prepared input, Roster.Entry entry, Contender contender) {
        String method = entry.benchmark() + (entry.role() == Role.RIVAL && input.workload.isAllAtOnce() ? "All" : "");
        return new JmhTimer.Target(
                contender.build().suites().named(method).get(0),
                Map.of("workload", Path.of(input.folder).getFileName().toString(), "solver", entry.solver()),
                List.of(
                        "-D" + Settings.INPUTS + "=" + bench.home.scratch(),
                        "-D" + Settings.OUTSIDE + "=" + entry.outside()),
                contender.jvm());
    }

    private static Stream<String> labels(Workload workload, Roster roster) {
        return roster.entries().stream()
                .filter(entry -> entry.game().equals(workload.game()) && isTimedOn(entry, workload))
                .filter(entry -> entry.outside().isEmpty() && (entry.role() != Role.SCALE || workload.yardstick))
                .map(Roster.Entry::name)
                .filter(name -> !workload.skip.contains(name));
    }

    private static boolean isTimedOn(Roster.Entry entry, Workload workload) {
        return workload.times == Workload.Times.SOLVE
                ? entry.role() != Role.ALONE
                : entry.name().equals(workload.times.label);
    }
}
