package dev.gridgames.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrialTest {
    @ParameterizedTest
    @CsvSource({
        "1.0,UNCHANGED,3",
        "1.05,UNCHANGED,3",
        "0.95,UNCHANGED,3",
        "0.8,FASTER,3",
        "1.15,SLOWER,10",
        "2,SLOWER,10"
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
    void aSlowdownThatFreshForksDoNotRepeatPasses() {
        assertThat(judge(0, pair -> fork((pair < 3 ? 150 : 100) + pair % 2, 0)).verdict())
                .isEqualTo(Verdict.UNCHANGED);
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
    void onTheRecordedForksTheRuleDoesNoWorseThanItsPublishedCurve() throws IOException {
        Calibration.Result recorded = Disk.read(Path.of(Calibration.FILE), Calibration.Result.class);
        assertThat(new Resampling(recorded.idle()).simulate(1, 3).failed()).isLessThanOrEqualTo(0.03);
        assertThat(new Resampling(recorded.idle()).simulate(1.25, 3).caught()).isGreaterThanOrEqualTo(0.78);
    }

    private static Fork fork(double nanos, double bytes) {
        return new Fork(List.of(nanos), bytes, null);
    }

    private static Entry judge(double baselineBytes, IntFunction<Fork> current) {
        Trial trial = new Trial("a", 10, new Trial.Budget());
        for (int pair = 0; trial.outcome().isEmpty(); pair++) {
            trial.add(fork(100, baselineBytes), current.apply(pair));
        }
        return trial.outcome().orElseThrow();
    }
}
