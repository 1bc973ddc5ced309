package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.GateResult.Verdict;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Forks of identical code, by row. Drawing pairs from them shows what the rule does over thousands of runs. */
public record Resampling(Map<String, List<Fork>> forks) {
    /**
     * What became of some simulated runs.
     *
     * @param failed the share that failed
     * @param failedStrictly the share that would fail under {@code bench.strict}
     * @param caught the share that named the row made slower
     * @param hardest the row that was named least often when it was the one, and {@code caughtHardest} its share
     */
    public record Outcome(
            double slowdown,
            int runs,
            double failed,
            double failedStrictly,
            double caught,
            String hardest,
            double caughtHardest) {}

    /** Simulates runs of every row, making each in turn slower by a factor. */
    Outcome simulate(double factor, int runsARow) {
        SplittableRandom random = new SplittableRandom(1);
        Map<String, Integer> caught = new LinkedHashMap<>();
        int failed = 0;
        int failedStrictly = 0;
        for (String slowed : forks.keySet()) {
            for (int run = 0; run < runsARow; run++) {
                Map<String, Verdict> verdicts = judge(slowed, factor, random);
                failed += verdicts.values().stream().anyMatch(verdict -> verdict.fails(false)) ? 1 : 0;
                failedStrictly += verdicts.values().stream().anyMatch(verdict -> verdict.fails(true)) ? 1 : 0;
                caught.merge(slowed, verdicts.get(slowed) == Verdict.SLOWER ? 1 : 0, Integer::sum);
            }
        }
        int runs = runsARow * forks.size();
        Map.Entry<String, Integer> hardest = Collections.min(caught.entrySet(), Map.Entry.comparingByValue());
        return new Outcome(
                factor,
                runs,
                failed / (double) runs,
                failedStrictly / (double) runs,
                caught.values().stream().mapToInt(Integer::intValue).sum() / (double) runs,
                hardest.getKey(),
                hardest.getValue() / (double) runsARow);
    }

    private Map<String, Verdict> judge(String slowed, double factor, SplittableRandom random) {
        Trial.Budget budget = new Trial.Budget();
        Map<String, Trial> open = new LinkedHashMap<>();
        forks.keySet().forEach(name -> open.put(name, new Trial(name, GateOptions.DEFAULT_TOLERANCE, budget)));
        Map<String, Verdict> verdicts = new HashMap<>();
        while (!open.isEmpty()) {
            open.forEach((name, trial) -> {
                List<Fork> recorded = forks.get(name);
                int first = random.nextInt(recorded.size());
                Fork second = recorded.get((first + random.nextInt(1, recorded.size())) % recorded.size());
                double nanos = second.fastest() * (name.equals(slowed) ? factor : 1);
                trial.add(recorded.get(first), new Fork(List.of(nanos), second.bytes(), null));
                trial.outcome().ifPresent(entry -> verdicts.put(name, entry.verdict()));
            });
            open.keySet().removeAll(verdicts.keySet());
        }
        return verdicts;
    }
}
