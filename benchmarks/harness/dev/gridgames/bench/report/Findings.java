package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Estimate.Standing;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a reader wants first, and what should make a reader wary, in sentences. */
final class Findings {
    /** Cores kept busy by others, above which the run is marked. */
    private static final double BUSY = 0.3;

    private static final int MOST_NAMED = 3;

    private Findings() {}

    /** One contender against another, on each workload that both were timed on. */
    private record Match(Run.ContenderInfo contender, String other, List<Row> rows, List<Row> others) {
        static Match of(List<Ranking> group, Run.ContenderInfo contender, String other) {
            List<Ranking> both = group.stream()
                    .filter(ranking -> Stream.of(contender.label(), other)
                            .allMatch(label ->
                                    ranking.of(label).filter(Row::isTimed).isPresent()))
                    .toList();
            return new Match(
                    contender,
                    other,
                    both.stream()
                            .flatMap(ranking -> ranking.of(contender.label()).stream())
                            .toList(),
                    both.stream().flatMap(ranking -> ranking.of(other).stream()).toList());
        }

        List<Estimate> ratios() {
            return IntStream.range(0, rows.size())
                    .mapToObj(index -> rows.get(index).over(others.get(index)))
                    .toList();
        }

        List<Standing> standings() {
            return ratios().stream().map(ratio -> ratio.standing(Row.CLOSE)).toList();
        }

        boolean showsAChange() {
            return standings().contains(Standing.SLOWER) || standings().contains(Standing.FASTER);
        }

        String sentence() {
            String verb = Set.copyOf(standings()).size() > 1
                    ? " against "
                    : switch (standings().get(0)) {
                        case FASTER -> " is faster than ";
                        case SLOWER -> " is slower than ";
                        case TIE -> " ties with ";
                        case UNCLEAR -> " has no clear verdict against ";
                    };
            String where = rows.size() == 1
                    ? rows.get(0).workload()
                    : Set.copyOf(standings()).size() == 1
                            ? "all " + rows.size() + " workloads"
                            : rows.size() + " workloads (" + Numbers.tally(standings().stream(), ", ") + ")";
            double[] cpu = IntStream.range(0, rows.size())
                    .mapToDouble(index ->
                            rows.get(index).cpuNanos() / others.get(index).cpuNanos())
                    .filter(Double::isFinite)
                    .toArray();
            return contender.label() + verb + other + " on " + where + ": it takes "
                    + range(ratios().stream().mapToDouble(Estimate::value)) + " as long"
                    + (rows.size() == 1 && ratios().get(0).hasInterval()
                            ? " (" + Numbers.interval(ratios().get(0), Numbers::ratio) + ")"
                            : "")
                    + (cpu.length == 0 ? "." : ", and " + range(Arrays.stream(cpu)) + " the CPU time.");
        }
    }

    static List<String> of(Run run) {
        return Ranking.byGroup(run).values().stream()
                .flatMap(group -> (run.purpose() == Run.Purpose.VERIFY ? winners(group) : contest(run, group)).stream())
                .toList();
    }

    static List<String> warnings(Run run) {
        List<String> warnings = new ArrayList<>();
        if (run.otherLoad() != null && run.otherLoad() > BUSY) {
            warnings.add("The machine was busy: other programs used " + Numbers.plain(run.otherLoad())
                    + " cores. Trust the ratios more than the times.");
        }
        List<String> cold = run.rows().stream()
                .filter(row -> row.forks().stream().anyMatch(Fork::isCold))
                .map(Row::name)
                .toList();
        if (!cold.isEmpty()) {
            warnings.add("Code was still being compiled while it was timed, in "
                    + String.join(", ", cold.subList(0, Math.min(MOST_NAMED, cold.size())))
                    + (cold.size() > MOST_NAMED ? " and " + (cold.size() - MOST_NAMED) + " more." : "."));
        }
        if (run.rows().stream().anyMatch(row -> row.forks().size() == 1)) {
            warnings.add("Rows with one fork have no interval, so their order may be noise.");
        }
        warnings.addAll(run.notes());
        return warnings;
    }

    /** Sets each contender against the first, and against its own earlier build. In a timeline only the steps are news. */
    private static List<String> contest(Run run, List<Ranking> group) {
        List<Run.ContenderInfo> contenders = group.stream()
                .flatMap(ranking -> ranking.rows().stream().filter(Row::isTimed))
                .map(run::contender)
                .distinct()
                .toList();
        Set<String> followed =
                contenders.stream().map(Run.ContenderInfo::follows).collect(Collectors.toSet());
        Set<String> followers = contenders.stream()
                .filter(each -> !each.follows().isEmpty())
                .map(Run.ContenderInfo::label)
                .collect(Collectors.toSet());
        List<String> sentences = new ArrayList<>();
        int levelSteps = 0;
        for (Run.ContenderInfo contender : contenders.subList(Math.min(1, contenders.size()), contenders.size())) {
            Match step = Match.of(group, contender, contender.follows());
            boolean midway = followed.contains(contender.label()) && !step.rows.isEmpty();
            if (!step.rows.isEmpty() && (step.showsAChange() || !(midway || followers.contains(contender.follows())))) {
                sentences.add((step.sentence() + " " + contender.origin()).strip());
            } else if (!step.rows.isEmpty()) {
                levelSteps++;
            }
            Match whole = Match.of(group, contender, contenders.get(0).label());
            if (!midway && !whole.rows.isEmpty() && !whole.other.equals(step.other)) {
                sentences.add(whole.sentence());
            }
        }
        if (levelSteps > 0) {
            sentences.add("Taken one at a time, " + Numbers.count(levelSteps, "commit")
                    + " made no change that the forks could show.");
        }
        return sentences;
    }

    private static List<String> winners(List<Ranking> group) {
        Map<String, List<Double>> leads = new LinkedHashMap<>();
        group.forEach(ranking -> ranking.winner(group)
                .ifPresent(best -> leads.computeIfAbsent(best.contender(), unused -> new ArrayList<>())
                        .add(ranking.rivals().get(1).over(best).value())));
        if (leads.isEmpty()) {
            return group.stream().anyMatch(ranking -> ranking.rivals().size() > 1)
                    ? List.of("In " + group.get(0).group() + ", no contender has a clear lead.")
                    : List.of();
        }
        return List.of(leads.entrySet().stream()
                .sorted(Comparator.comparingInt(lead -> -lead.getValue().size()))
                .map(lead -> lead.getKey() + " is clearly the fastest on "
                        + Numbers.count(lead.getValue().size(), "workload") + ", where the next best takes "
                        + range(lead.getValue().stream().mapToDouble(Double::doubleValue)) + " as long.")
                .collect(Collectors.joining(" ", "In " + group.get(0).group() + ", ", "")));
    }

    private static String range(DoubleStream ratios) {
        DoubleSummaryStatistics ends = ratios.summaryStatistics();
        return Numbers.ratio(ends.getMin()) + (ends.getCount() == 1 ? "" : " to " + Numbers.ratio(ends.getMax()));
    }
}
