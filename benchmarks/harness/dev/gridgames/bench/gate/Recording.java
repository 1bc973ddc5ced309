package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Pairs of forks of identical code, by benchmark. Resampling them shows what the rule does over thousands of runs. */
record Recording(Map<String, List<Pair>> pairs) {
    /** Returns how many simulated runs of identical code fail. */
    int falseAlarms(int runs) {
        SplittableRandom random = new SplittableRandom(1);
        int alarms = 0;
        for (int run = 0; run < runs; run++) {
            alarms += simulate("", 1, random).stream()
                            .anyMatch(entry -> entry.verdict().fails())
                    ? 1
                    : 0;
        }
        return alarms;
    }

    /** Returns the share of simulated runs that name the one benchmark made slower, taking each in turn. */
    double caught(double factor, int runs) {
        SplittableRandom random = new SplittableRandom(2);
        List<String> names = List.copyOf(pairs.keySet());
        int caught = 0;
        for (int run = 0; run < runs; run++) {
            int slowed = run % names.size();
            caught += simulate(names.get(slowed), factor, random).get(slowed).verdict() == Verdict.SLOWER ? 1 : 0;
        }
        return caught / (double) runs;
    }

    private List<Entry> simulate(String slowed, double factor, SplittableRandom random) {
        Pair.Source resampled = name -> {
            List<Pair> recorded = pairs.get(name);
            Pair pair = recorded.get(random.nextInt(recorded.size()));
            double scale = name.equals(slowed) ? factor : 1;
            // The builds were identical, so either fork may play the baseline.
            return random.nextBoolean()
                    ? new Pair(
                            pair.baselineNanos(),
                            scale * pair.currentNanos(),
                            pair.baselineBytes(),
                            pair.currentBytes())
                    : new Pair(
                            pair.currentNanos(),
                            scale * pair.baselineNanos(),
                            pair.currentBytes(),
                            pair.baselineBytes());
        };
        return Trial.judge(List.copyOf(pairs.keySet()), resampled, GateOptions.DEFAULT_TOLERANCE);
    }
}
