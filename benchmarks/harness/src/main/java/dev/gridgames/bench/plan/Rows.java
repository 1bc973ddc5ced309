package dev.gridgames.bench.plan;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Role;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.process.Benchmarks;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.JmhTimer;
import dev.gridgames.bench.run.Timer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/** Turns plain JMH benchmarks into rows: one for each method, mode and combination of parameters. */
public final class Rows {
    private Rows() {}

    /** Returns the working tree's rows that a run asks for: the suites' own, and those of every other benchmark. */
    public static List<Timer> select(Bench bench, Suites suites, Suites.Selection selection) throws IOException {
        Set<String> seen = new LinkedHashSet<>();
        Predicate<String> noting = name -> {
            seen.add(name);
            return selection.included().test(name);
        };
        Build build = bench.builds.workingTree();
        requireKnown(bench.home.project().tolerances().keySet(), build.benchmarks());
        Jvm jvm = bench.arguments.jvm("", List.of());
        List<Timer> timers = new ArrayList<>(suites.rows(
                bench, new Suites.Selection(selection.full(), selection.input(), noting, selection.withOptional())));
        for (BenchmarkListEntry entry :
                selection.input().isEmpty() ? plain(build.benchmarks(), suites) : List.<BenchmarkListEntry>of()) {
            Contender method = new Contender(method(entry), entry.getUsername(), build, jvm, "", "");
            for (Timer timer : of(bench, entry, build.benchmarks().className(entry), method)) {
                if (noting.test(timer.row.name()) || selection.included().test(entry.getUsername())) {
                    timers.add(timer);
                }
            }
        }
        BenchException.require(
                !timers.isEmpty(), "No row matches bench.include. The names are:\n  " + String.join("\n  ", seen));
        return timers;
    }

    /** Returns the rows of one method in one mode. */
    public static List<Timer> of(Bench bench, BenchmarkListEntry entry, String group, Contender contender) {
        String mode = mode(contender.build().benchmarks(), entry);
        String follows = contender.follows().isEmpty() ? "" : contender.follows() + mode;
        Run.ContenderInfo info =
                new Run.ContenderInfo(group, contender.label() + mode, Role.RIVAL, follows, contender.origin());
        // A method's own comes before its class's.
        double tolerance = bench.home.project().tolerances().entrySet().stream()
                .filter(stated -> isNamed(entry, stated.getKey()))
                .max(Comparator.comparing((Map.Entry<String, Double> stated) ->
                                ("." + entry.getUsername()).endsWith("." + stated.getKey()))
                        .thenComparing(stated -> stated.getKey().length()))
                .map(Map.Entry::getValue)
                .orElse(0.0);
        List<Timer> timers = new ArrayList<>();
        for (Map<String, String> params : Benchmarks.combinations(entry)) {
            Timer.Entrant entrant =
                    new Timer.Entrant(Run.WorkloadInfo.named(Row.workloadOf(group, params)), info, tolerance, false);
            JmhTimer.Target target =
                    new JmhTimer.Target(entry, params, params, List.of(), contender.jvm(), thrown -> Optional.empty());
            timers.add(new JmhTimer(bench, entrant, target, contender.build()));
        }
        return timers;
    }

    /** Returns the names of the rows that the suites do not drive. */
    public static Set<String> names(Benchmarks benchmarks, Suites suites) {
        Set<String> names = new LinkedHashSet<>();
        for (BenchmarkListEntry entry : plain(benchmarks, suites)) {
            for (Map<String, String> params : Benchmarks.combinations(entry)) {
                names.add(Row.workloadOf(benchmarks.className(entry), params) + "/" + method(entry)
                        + mode(benchmarks, entry));
            }
        }
        return names;
    }

    private static List<BenchmarkListEntry> plain(Benchmarks benchmarks, Suites suites) {
        return benchmarks.entries().stream()
                .filter(entry -> !suites.drives(entry.getUserClassQName()))
                .toList();
    }

    private static String method(BenchmarkListEntry entry) {
        return StringUtils.substringAfterLast(entry.getUsername(), '.');
    }

    private static String mode(Benchmarks benchmarks, BenchmarkListEntry entry) {
        long modes = benchmarks.entries().stream()
                .filter(other -> other.getUsername().equals(entry.getUsername()))
                .count();
        return modes > 1 ? " (" + entry.getMode().shortLabel() + ")" : "";
    }

    private static boolean isNamed(BenchmarkListEntry entry, String name) {
        return Stream.of(entry.getUsername(), entry.getUserClassQName())
                .anyMatch(whole -> ("." + whole).endsWith("." + name));
    }

    private static void requireKnown(Set<String> names, Benchmarks benchmarks) {
        for (String name : names) {
            BenchException.require(
                    benchmarks.entries().stream().anyMatch(entry -> isNamed(entry, name)),
                    "<tolerances> has <" + name + ">, expected the CLASS or the CLASS.METHOD of a benchmark.");
        }
    }
}
