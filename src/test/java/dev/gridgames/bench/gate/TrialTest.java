package dev.gridgames.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrialTest {
    @ParameterizedTest
    @CsvSource({
        "1.0,UNCHANGED,3",
        "1.05,UNCHANGED,3",
        "0.95,UNCHANGED,3",
        "0.8,FASTER,6",
        "1.15,SLOWER,11",
        "2,SLOWER,11"
    })
    void aClearCaseTakesTheFewestPairs(double factor, Verdict verdict, int pairs) {
        Entry entry = judge(0, pair -> fork(100 * factor + pair % 2, 0));
        assertThat(List.of(entry.verdict(), entry.pairs())).containsExactly(verdict, pairs);
    }

    @Test
    void aSlowdownShowsBothTimes() {
        assertThat(judge(0, pair -> fork(200, 0)).note())
                .isEqualTo("it takes 2.00x as long: 100 ns before, 200 ns now");
    }

    @Test
    void aSlowdownThatLaterForksDoNotRepeatPasses() {
        assertThat(judge(0, pair -> fork((pair < 3 ? 150 : 100) + pair % 2, 0)).verdict())
                .isEqualTo(Verdict.UNCHANGED);
    }

    @Test
    void forksThatDisagreeNeedSixPairsToPass() {
        Entry entry = judge(0, pair -> fork(pair % 2 == 0 ? 70 : 100, 0));
        assertThat(List.of(entry.verdict(), entry.pairs())).containsExactly(Verdict.UNCHANGED, 6);
    }

    @Test
    void aDisturbanceInMostIterationsOfEveryForkIsNoSlowdown() {
        assertThat(judge(0, pair -> new Fork(List.of(180.0, 100.0, 190.0), 0.0, null))
                        .verdict())
                .isEqualTo(Verdict.UNCHANGED);
    }

    @Test
    void onceNoisyRowsHaveSpentTheSharedPairsOnlyASuspectGetsMoreThanSix() {
        Trial.Budget budget = new Trial.Budget();
        IntFunction<Fork> noisy = pair -> fork(pair % 3 == 1 ? 200 : 50 + pair % 3 * 25, 0);
        assertThat(Stream.generate(() -> judge(budget, 0, noisy)).limit(30))
                .map(Entry::verdict, Entry::pairs)
                .startsWith(tuple(Verdict.UNCHANGED, 18))
                .endsWith(tuple(Verdict.INCONCLUSIVE, 6));
        assertThat(judge(budget, 0, pair -> fork(130, 0)).verdict()).isEqualTo(Verdict.SLOWER);
    }

    @Test
    void theIntervalIsTheOneInMannAndWhitneysTables() {
        // For ten against ten at 95%, the tables leave out 23 of the 100 ratios at each end.
        List<Fork> current = IntStream.range(0, 10)
                .mapToObj(tens -> fork(Math.exp(10 * tens), 0))
                .toList();
        List<Fork> baseline = IntStream.range(0, 10)
                .mapToObj(units -> fork(Math.exp(-units), 0))
                .toList();
        Estimate ratio = new Ratios(current, baseline).within(1.96);
        assertThat(DoubleStream.of(ratio.low(), ratio.value(), ratio.high())
                        .map(Math::log)
                        .toArray())
                .containsExactly(new double[] {23, 49.5, 76}, within(1e-9));
    }

    @Test
    void noiseThatHidesTheAnswerIsInconclusiveAndFailsOnlyIfStrict() {
        Entry entry = judge(0, pair -> fork(pair % 2 == 0 ? 50 : 200, 0));
        assertThat(entry.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(entry.note())
                .contains("cannot rule out", Numbers.ratio(entry.ratio().high()));
        assertThat(List.of(entry.verdict().fails(false), entry.verdict().fails(true)))
                .containsExactly(false, true);
    }

    @ParameterizedTest
    @CsvSource({
        "1000,1200,ALLOCATES_MORE",
        "0,65,ALLOCATES_MORE",
        "1000,1090,UNCHANGED",
        "16,80,UNCHANGED",
        "1000,10,UNCHANGED"
    })
    void bytesFailOnARiseOfBothATenthAnd64(double before, double after, Verdict verdict) {
        assertThat(judge(before, pair -> fork(100, after)).verdict()).isEqualTo(verdict);
    }

    @Test
    void onTheRecordedForksTheRulePassesIdenticalCodeAndCatchesAQuarterMore() throws IOException {
        Calibration.Result recorded = Disk.read(Path.of(Calibration.FILE), Calibration.Result.class);
        Resampling idle = new Resampling(recorded.idle());
        Resampling.Outcome identical = idle.simulate(1, 10);
        // Some hundreds of runs cannot show one in a thousand, which the calibration does.
        assertThat(identical.failed()).isLessThanOrEqualTo(0.005);
        assertThat(identical.failedStrictly()).isLessThanOrEqualTo(0.1);
        assertThat(idle.simulate(1.25, 10).caught()).isGreaterThanOrEqualTo(0.99);
    }

    private static Fork fork(double nanos, double bytes) {
        return new Fork(List.of(nanos), bytes, null);
    }

    private static Entry judge(double baselineBytes, IntFunction<Fork> current) {
        return judge(new Trial.Budget(), baselineBytes, current);
    }

    private static Entry judge(Trial.Budget budget, double baselineBytes, IntFunction<Fork> current) {
        Trial trial = new Trial("a", 10, budget);
        for (int pair = 0; trial.outcome().isEmpty(); pair++) {
            trial.add(fork(100, baselineBytes), current.apply(pair));
        }
        return trial.outcome().orElseThrow();
    }
}
