package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Estimate.Standing;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What a reader wants first, and what should make a reader wary, in sentences. */
final class Findings {
    /** Cores kept busy by others, above which the run is marked. */
    private static final double BUSY = 0.3;

    private static final int MOST_NAMED = 3;

    private Findings() {}

    static List<String> of(Run run) {
        List<String> sentences = new ArrayList<>();
        Ranking.byGroup(run).forEach(group -> sentences.addAll(run.isContest() ? contest(run, group) : winners(group)));
        return sentences;
    }

    static List<String> warnings(Run run) {
        List<String> warnings = new ArrayList<>();
        if (run.otherLoad != null && run.otherLoad > BUSY) {
            warnings.add("The machine was busy: other programs used " + Numbers.plain(run.otherLoad)
                    + " cores. Trust the ratios more than the times.");
        }
        List<String> cold = run.rows.stream()
                .filter(row -> 2 * row.forks.stream().filter(Fork::isCold).count() > row.forks.size())
                .map(Row::name)
                .toList();
        if (!cold.isEmpty()) {
            warnings.add("Most forks were still getting faster when their warm-up ended, in "
                    + Numbers.some(cold, MOST_NAMED) + ". A longer warm-up may give a lower time.");
        }
        if (run.rows.stream().anyMatch(row -> row.forks.size() == 1)) {
            warnings.add("Rows with one fork have no interval, so their order may be noise.");
        }
        warnings.addAll(run.notes);
        return warnings;
    }

    /** Sets each contender against the first, and against its own earlier build. In a timeline only the steps are news. */
    private static List<String> contest(Run run, List<Ranking> group) {
        Map<String, Run.ContenderInfo> timed = new LinkedHashMap<>();
        for (Ranking ranking : group) {
            ranking.rows().stream().filter(Row::isTimed).forEach(row -> timed.put(row.contender, run.contender(row)));
        }
        List<String> sentences = new ArrayList<>();
        int levelSteps = 0;
        for (Run.ContenderInfo each : timed.values()) {
            String first = timed.keySet().iterator().next();
            List<Standing> steps = standings(group, each.label(), each.follows());
            boolean midway = !steps.isEmpty()
                    && timed.values().stream().anyMatch(next -> next.follows().equals(each.label()));
            boolean inTimeline = midway
                    || (!steps.isEmpty() && !timed.get(each.follows()).follows().isEmpty());
            if (inTimeline && !steps.contains(Standing.SLOWER) && !steps.contains(Standing.FASTER)) {
                levelSteps++;
            } else if (!steps.isEmpty()) {
                sentences.addAll(sentences(group, each.label(), each.follows(), each.origin()));
            }
            if (!midway
                    && !List.of(each.label(), each.follows()).contains(first)
                    && !standings(group, each.label(), first).isEmpty()) {
                sentences.addAll(sentences(group, each.label(), first, ""));
            }
        }
        if (levelSteps > 0) {
            sentences.add("Taken one at a time, " + Numbers.count(levelSteps, "commit")
                    + " made no change that the forks could show.");
        }
        return sentences;
    }

    private static List<Standing> standings(List<Ranking> group, String contender, String other) {
        List<Standing> standings = new ArrayList<>();
        group.forEach(
                each -> each.ratio(contender, other).ifPresent(ratio -> standings.add(ratio.standing(Row.CLOSE))));
        return standings;
    }

    /** Gives each of a few workloads a sentence. Among many, those with the same verdict share one. */
    private static List<String> sentences(List<Ranking> group, String contender, String other, String origin) {
        List<Ranking> shared = group.stream()
                .filter(ranking -> ranking.ratio(contender, other).isPresent())
                .toList();
        Function<Ranking, Standing> standing =
                ranking -> ranking.ratio(contender, other).orElseThrow().standing(Row.CLOSE);
        List<String> sentences = new ArrayList<>();
        for (List<Ranking> alike : Ranking.group(
                shared,
                each -> shared.size() > MOST_NAMED ? standing.apply(each).toString() : each.label())) {
            DoubleSummaryStatistics wall = new DoubleSummaryStatistics();
            DoubleSummaryStatistics cpu = new DoubleSummaryStatistics();
            for (Ranking ranking : alike) {
                wall.accept(ranking.ratio(contender, other).orElseThrow().value());
                cpu.accept(ranking.of(contender).orElseThrow().cpuNanos()
                        / ranking.of(other).orElseThrow().cpuNanos());
            }
            String verb = switch (standing.apply(alike.get(0))) {
                case FASTER -> " is faster than ";
                case SLOWER -> " is slower than ";
                case TIE -> " ties with ";
                case UNCLEAR -> " has no clear verdict against ";
            };
            String where = alike.size() > 1 && alike.size() == shared.size()
                    ? "all " + alike.size() + " workloads"
                    : alike.stream().map(each -> each.workload().name()).collect(Collectors.joining(", "));
            Estimate ratio = alike.get(0).ratio(contender, other).orElseThrow();
            String interval = alike.size() == 1 && ratio.hasInterval()
                    ? " (" + Numbers.interval(ratio, Numbers::ratio) + ")"
                    : "";
            sentences.add((contender + verb + other + " on " + where + ": it takes " + Numbers.range(wall) + " as long"
                            + interval
                            + (Double.isNaN(cpu.getSum()) ? ". " : ", and " + Numbers.range(cpu) + " the CPU time. ")
                            + origin)
                    .strip());
        }
        return sentences;
    }

    private static List<String> winners(List<Ranking> group) {
        Map<String, DoubleSummaryStatistics> leads = new LinkedHashMap<>();
        for (Ranking ranking : group) {
            ranking.winner(group).ifPresent(best -> {
                leads.putIfAbsent(best.contender, new DoubleSummaryStatistics());
                leads.get(best.contender).accept(ranking.rivals().get(1).nanos() / best.nanos());
            });
        }
        long contested =
                group.stream().filter(ranking -> ranking.rivals().size() > 1).count();
        List<String> sentences = new ArrayList<>();
        leads.forEach((winner, lead) -> sentences.add(
                winner + " is clearly the fastest on " + lead.getCount() + " of " + Numbers.count(contested, "workload")
                        + ", where the next best takes " + Numbers.range(lead) + " as long."));
        String all = leads.isEmpty() ? "no contender has a clear lead." : String.join(" ", sentences);
        return contested > 0 ? List.of("In " + group.get(0).group() + ", " + all) : List.of();
    }
}
