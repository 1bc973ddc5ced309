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
import java.util.Optional;
import java.util.Set;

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
                .filter(row -> row.forks.stream().anyMatch(Fork::isCold))
                .map(Row::name)
                .toList();
        if (!cold.isEmpty()) {
            String named = String.join(", ", cold.subList(0, Math.min(MOST_NAMED, cold.size())));
            String more = cold.size() > MOST_NAMED ? " and " + (cold.size() - MOST_NAMED) + " more." : ".";
            warnings.add("Code was still being compiled while it was timed, in " + named + more);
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
                sentences.add((sentence(group, each.label(), each.follows()) + " " + each.origin()).strip());
            }
            if (!midway
                    && !List.of(each.label(), each.follows()).contains(first)
                    && !standings(group, each.label(), first).isEmpty()) {
                sentences.add(sentence(group, each.label(), first));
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

    private static String sentence(List<Ranking> group, String contender, String other) {
        DoubleSummaryStatistics wall = new DoubleSummaryStatistics();
        DoubleSummaryStatistics cpu = new DoubleSummaryStatistics();
        String where = "";
        String interval = "";
        for (Ranking ranking : group) {
            Optional<Estimate> ratio = ranking.ratio(contender, other);
            if (ratio.isPresent()) {
                wall.accept(ratio.get().value());
                cpu.accept(ranking.of(contender).orElseThrow().cpuNanos()
                        / ranking.of(other).orElseThrow().cpuNanos());
                where = wall.getCount() == 1 ? ranking.workload().name() : "all " + wall.getCount() + " workloads";
                interval = wall.getCount() == 1 && ratio.get().hasInterval()
                        ? " (" + Numbers.interval(ratio.get(), Numbers::ratio) + ")"
                        : "";
            }
        }
        List<Standing> standings = standings(group, contender, other);
        String verb = switch (standings.get(0)) {
            case FASTER -> " is faster than ";
            case SLOWER -> " is slower than ";
            case TIE -> " ties with ";
            case UNCLEAR -> " has no clear verdict against ";
        };
        if (Set.copyOf(standings).size() > 1) {
            verb = " against ";
            where = standings.size() + " workloads (" + Numbers.tally(standings.stream(), ", ") + ")";
        }
        return contender + verb + other + " on " + where + ": it takes " + range(wall) + " as long" + interval
                + (Double.isNaN(cpu.getSum()) ? "." : ", and " + range(cpu) + " the CPU time.");
    }

    private static List<String> winners(List<Ranking> group) {
        Map<String, DoubleSummaryStatistics> leads = new LinkedHashMap<>();
        for (Ranking ranking : group) {
            ranking.winner(group).ifPresent(best -> {
                leads.putIfAbsent(best.contender, new DoubleSummaryStatistics());
                leads.get(best.contender).accept(ranking.rivals().get(1).nanos() / best.nanos());
            });
        }
        List<String> sentences = new ArrayList<>();
        leads.forEach((winner, lead) ->
                sentences.add(winner + " is clearly the fastest on " + Numbers.count(lead.getCount(), "workload")
                        + ", where the next best takes " + range(lead) + " as long."));
        String all = leads.isEmpty() ? "no contender has a clear lead." : String.join(" ", sentences);
        boolean contested = group.stream().anyMatch(ranking -> ranking.rivals().size() > 1);
        return contested ? List.of("In " + group.get(0).group() + ", " + all) : List.of();
    }

    private static String range(DoubleSummaryStatistics ratios) {
        return Numbers.ratio(ratios.getMin()) + (ratios.getCount() == 1 ? "" : " to " + Numbers.ratio(ratios.getMax()));
    }
}
