package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Estimate.Standing;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.data.SavedRun;
import dev.gridgames.bench.report.Ranking.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a reader wants first, and what should make a reader wary, in sentences. */
final class Findings {
    /** Cores kept busy by others, above which the run is marked. */
    private static final double BUSY = 0.3;

    private static final int MOST_NAMED = 6;

    private Findings() {}

    static List<String> of(Run run, List<Ranking> rankings) {
        if (run.purpose() != Run.Purpose.VERIFY) {
            return rankings.stream().flatMap(ranking -> contest(run, ranking)).toList();
        }
        return Ranking.byGame(
                        rankings.stream().filter(ranking -> ranking.solvers().size() > 1))
                .values()
                .stream()
                .map(Findings::winner)
                .toList();
    }

    static List<String> warnings(SavedRun saved) {
        Run run = saved.run();
        List<String> warnings = new ArrayList<>();
        if (run.otherLoad() != null && run.otherLoad() > BUSY) {
            warnings.add("The machine was busy: other programs used " + Numbers.plain(run.otherLoad())
                    + " cores. Trust the ratios more than the times.");
        }
        name(
                warnings,
                "A fork was cold, which means that it was still speeding up by over 20% while it was timed, in",
                saved.allRows().stream().filter(Row::isCold).map(Row::name).toList());
        if (saved.allRows().stream().anyMatch(row -> row.forks().size() == 1)) {
            warnings.add("Rows with one fork have no interval, so their order may be noise.");
        }
        warnings.addAll(run.notes());
        return warnings;
    }

    /** In a timeline only the steps are news. */
    private static Stream<String> contest(Run run, Ranking ranking) {
        List<String> sentences = new ArrayList<>();
        int levelSteps = 0;
        for (Place place : ranking.places()) {
            Optional<Run.ContenderInfo> step =
                    run.contender(place.row()).filter(info -> !info.follows().isEmpty());
            if (step.isPresent() && (place.standing() == Standing.TIE || place.standing() == Standing.UNCLEAR)) {
                levelSteps++;
            } else if (!place.isReference()) {
                sentences.add("On " + ranking.workload() + ", " + sentence(place)
                        + step.map(info -> info.about().replaceFirst("(?s).*?(The commit is)", " $1"))
                                .orElse(""));
            }
        }
        if (levelSteps > 0) {
            sentences.add("On " + ranking.workload() + ", " + Numbers.count(levelSteps, "commit")
                    + " made no change that the forks could show.");
        }
        return sentences.stream();
    }

    private static String sentence(Place place) {
        String verb = switch (place.standing()) {
            case FASTER -> " is faster than ";
            case SLOWER -> " is slower than ";
            case TIE -> " ties with ";
            case UNCLEAR -> " has no clear verdict against ";
        };
        return place.row().contender() + verb + place.reference().contender() + ": it takes "
                + Numbers.ratio(place.ratio().value())
                + " as long (" + Numbers.interval(place.ratio(), Numbers::ratio) + ")"
                + place.cpuRatio()
                        .map(ratio -> ", and " + Numbers.ratio(ratio.value()) + " the CPU time.")
                        .orElse(".");
    }

    private static String winner(List<Ranking> contests) {
        Map<String, Integer> wins = new LinkedHashMap<>();
        contests.forEach(contest -> wins.merge(contest.solvers().get(0).row().contender(), 1, Integer::sum));
        Map.Entry<String, Integer> best = Collections.max(wins.entrySet(), Map.Entry.comparingByValue());
        long entered = contests.stream()
                .filter(contest -> contest.of(best.getKey()).isPresent())
                .count();
        List<Place> leads = contests.stream()
                .map(contest -> contest.solvers().get(1))
                .filter(second ->
                        second.reference().contender().equals(best.getKey()) && second.standing() == Standing.SLOWER)
                .sorted(Comparator.comparingDouble(second -> second.ratio().value()))
                .toList();
        String sentence = "In " + contests.get(0).game() + ", " + best.getKey() + " takes the least time on "
                + best.getValue() + " of its " + Numbers.count(entered, "workload") + ". ";
        if (leads.isEmpty()) {
            return sentence + "None of its leads is clear of the noise.";
        }
        return sentence
                + (leads.size() == 1
                        ? "It leads clearly by " + lead(leads.get(0)) + "."
                        : "Its " + leads.size() + " clear leads run from " + lead(leads.get(0)) + " to "
                                + lead(leads.get(leads.size() - 1)) + ".");
    }

    private static String lead(Place second) {
        return Numbers.ratio(second.ratio().value()) + " (over " + second.row().contender() + " on "
                + second.row().workload() + ")";
    }

    private static void name(List<String> warnings, String problem, List<String> names) {
        if (!names.isEmpty()) {
            warnings.add(problem + " " + String.join(", ", names.subList(0, Math.min(MOST_NAMED, names.size())))
                    + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more." : "."));
        }
    }
}
