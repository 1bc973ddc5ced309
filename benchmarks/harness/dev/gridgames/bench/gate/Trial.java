package dev.gridgames.bench.gate;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.run.Heat;
import dev.gridgames.bench.run.Host;
import dev.gridgames.bench.run.Timer;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One row, timed in two builds.
 *
 * @param tolerance the slowdown allowed, in percent
 */
public record Trial(Timer baseline, Timer current, double tolerance, Heat.Forks forks) {
    private static final double QUIET_TOLERANCE = 5;
    private static final double NOISY_TOLERANCE = 10;

    /** Takes a row that has been timed, and so has shown how noisy it is. A tolerance of 0 leaves the row its own. */
    public static Trial of(Timer timed, Build baseline, Build current, double tolerance, Host host) {
        double stated = timed.input.map(input -> input.workload().tolerance()).orElse(0.0);
        double own = stated > 0 ? stated : timed.isQuiet() ? QUIET_TOLERANCE : NOISY_TOLERANCE;
        Timer again = timed.on(current);
        again.handicap = timed.handicap;
        // A row that needs a wider tolerance is bound by memory or uses both cores, and two of it would slow each
        // other.
        boolean together = timed.isQuiet() && own <= QUIET_TOLERANCE && host.hasTwoCores();
        return new Trial(
                timed.on(baseline),
                again,
                tolerance > 0 ? tolerance : own,
                together ? Heat.Forks.STEADY_TOGETHER : Heat.Forks.STEADY);
    }

    /** Returns a heat that goes on until there is a verdict. */
    Heat heat() {
        return new Heat(
                List.of(baseline, current),
                forks,
                Rule.FEWEST_PAIRS,
                Duration.ofDays(1),
                () -> !baseline.row().isLive()
                        || !current.row().isLive()
                        || Rule.judge(pairs(), tolerance).isPresent());
    }

    public List<Rule.Pair> pairs() {
        List<Fork> before = baseline.row().forks();
        List<Fork> now = current.row().forks();
        return IntStream.range(0, Math.min(before.size(), now.size()))
                .mapToObj(pair ->
                        new Rule.Pair(before.get(pair).atBest(), now.get(pair).atBest()))
                .toList();
    }

    /** Returns the verdict, once its heat has run. */
    Entry entry() {
        String name = current.row().name();
        if (!current.row().isLive()) {
            return Entry.untimed(
                    name, Verdict.ERROR, current.row().failure() + current.row().refusal());
        }
        if (!baseline.row().isLive()) {
            return baseline.row().failure().isEmpty()
                    ? Entry.untimed(name, Verdict.NEW, "the baseline refuses it")
                    : Entry.untimed(
                            name,
                            Verdict.NOT_COMPARED,
                            "in the baseline, " + baseline.row().failure());
        }
        List<Rule.Pair> pairs = pairs();
        List<Fork> before = pairs.stream().map(Rule.Pair::baseline).toList();
        List<Fork> now = pairs.stream().map(Rule.Pair::current).toList();
        Verdict verdict = Rule.judge(pairs, tolerance).orElseThrow();
        Estimate ratio = Rule.ratio(pairs);
        double nanos = Estimate.of(Fork.nanos(before)).value();
        String note = switch (verdict) {
            case SLOWER ->
                "it takes " + Numbers.ratio(ratio.value()) + " as long, and " + Numbers.plain(tolerance)
                        + "% more is tolerated. At its best it took " + Numbers.time(nanos) + " before, and takes "
                        + Numbers.time(nanos * ratio.value()) + " now";
            case ALLOCATES_MORE ->
                "an operation allocates " + Numbers.bytes(bytes(before)) + " before, " + Numbers.bytes(bytes(now))
                        + " now";
            case INCONCLUSIVE ->
                ratio.high() < 1 + tolerance / 100
                        ? "it allocates more in some forks and not in others"
                        : "the forks cannot rule out that it takes " + Numbers.ratio(ratio.high()) + " as long";
            default -> "";
        };
        return new Entry(
                name,
                verdict,
                tolerance,
                ratio,
                pairs.size(),
                nanos,
                nanos * ratio.value(),
                bytes(before),
                bytes(now),
                note,
                "");
    }

    private static @Nullable Double bytes(List<Fork> forks) {
        return Double.isNaN(Fork.bytes(forks)) ? null : Fork.bytes(forks);
    }
}
