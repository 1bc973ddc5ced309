package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.SavedRun;
import dev.gridgames.bench.report.Ranking.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a reader wants first, and what should make a reader wary, in sentences. */
final class Findings {
    /** Cores kept busy by others, above which the run is marked. */
    private static final double BUSY = 0.3;

    private static final int COLD_NAMED = 6;

    private Findings() {}

    static List<String> of(List<Ranking> rankings) {
        Map<String, List<Ranking>> contests = new LinkedHashMap<>();
        for (Ranking ranking : rankings) {
            if (ranking.solvers().size() > 1) {
                contests.computeIfAbsent(ranking.game(), game -> new ArrayList<>())
                        .add(ranking);
            }
        }
        return contests.entrySet().stream()
                .map(game -> winner(game.getKey(), game.getValue()))
                .toList();
    }

    static List<String> warnings(SavedRun run) {
        List<String> warnings = new ArrayList<>();
        run.info()
                .filter(info -> info.otherLoad() > BUSY)
                .ifPresent(info -> warnings.add("The machine was busy: other programs used "
                        + Numbers.plain(info.otherLoad()) + " cores. Trust the ratios more than the times."));
        List<String> cold = run.rows().stream()
                .filter(row -> row.coldForks() > 0)
                .map(Row::identity)
                .toList();
        if (!cold.isEmpty()) {
            warnings.add("A fork had not warmed up (its first iteration took over 20% longer than its last) in: "
                    + String.join(", ", cold.subList(0, Math.min(COLD_NAMED, cold.size())))
                    + (cold.size() > COLD_NAMED ? " and " + (cold.size() - COLD_NAMED) + " more." : "."));
        }
        if (run.rows().stream().anyMatch(row -> row.forks().size() == 1)) {
            warnings.add("Rows with one fork have no interval, so their order may be noise.");
        }
        return warnings;
    }

    private static String winner(String game, List<Ranking> contests) {
        Map<String, Integer> wins = new LinkedHashMap<>();
        contests.forEach(contest -> wins.merge(contest.fastest().label(), 1, Integer::sum));
        String best =
                Collections.max(wins.entrySet(), Map.Entry.comparingByValue()).getKey();
        long firstOrTied = contests.stream()
                .filter(contest -> contest.places().stream()
                        .anyMatch(place -> place.label().equals(best) && contest.isFirstOrTied(place)))
                .count();
        List<Ranking> clearWins = contests.stream()
                .filter(contest -> contest.fastest().label().equals(best) && !contest.isFirstOrTied(runnerUp(contest)))
                .sorted(Comparator.comparingDouble(
                        contest -> runnerUp(contest).ratio().value()))
                .toList();
        String sentence =
                game + ": " + best + " is fastest or tied on " + firstOrTied + " of " + contests.size() + " workloads.";
        if (clearWins.isEmpty()) {
            return sentence + " None of its leads is beyond the noise.";
        }
        String least = lead(clearWins.get(0));
        return clearWins.size() == 1
                ? sentence + " It leads by " + least + "."
                : sentence + " Its " + clearWins.size() + " clear leads run from " + least + " to "
                        + lead(clearWins.get(clearWins.size() - 1)) + ".";
    }

    private static String lead(Ranking contest) {
        return Numbers.ratio(runnerUp(contest).ratio().value()) + " (over "
                + runnerUp(contest).label() + " on " + contest.workload() + ")";
    }

    private static Place runnerUp(Ranking contest) {
        return contest.solvers().get(1);
    }
}
