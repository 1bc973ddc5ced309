package dev.gridgames.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.run.Jmh;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrialTest {
    @ParameterizedTest
    @CsvSource({"1.0,UNCHANGED,3", "1.05,UNCHANGED,3", "0.95,UNCHANGED,3", "0.8,FASTER,3", "1.15,SLOWER,7", "2,SLOWER,7"
    })
    void aClearCaseTakesTheFewestPairs(double factor, Verdict verdict, int pairs) {
        Entry entry = judge(pair -> new Pair(100, 100 * factor + pair % 2, 0, 0));
        assertThat(List.of(entry.verdict(), entry.pairs())).containsExactly(verdict, pairs);
    }

    @Test
    void aSlowdownThatFreshForksDoNotRepeatPasses() {
        assertThat(judge(pair -> new Pair(100, (pair < 3 ? 150 : 100) + pair % 2, 0, 0))
                        .verdict())
                .isEqualTo(Verdict.UNCHANGED);
    }

    @Test
    void noiseThatHidesTheAnswerIsInconclusive() {
        assertThat(judge(pair -> new Pair(100, pair % 2 == 0 ? 50 : 200, 0, 0)).verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @ParameterizedTest
    @CsvSource({"1000,1200,SLOWER", "0,65,SLOWER", "1000,1090,UNCHANGED", "16,80,UNCHANGED", "1000,10,UNCHANGED"})
    void bytesFailOnARiseOfBothATenthAnd64(double before, double after, Verdict verdict) {
        assertThat(judge(pair -> new Pair(100, 100, before, after)).verdict()).isEqualTo(verdict);
    }

    @Test
    void aCrashIsAnError() {
        Pair.Source crashing = name -> {
            throw new Jmh.Crash("boom");
        };
        assertThat(Trial.judge(List.of("a"), crashing, 10)).containsExactly(Entry.untimed("a", Verdict.ERROR, "boom"));
    }

    @Test
    void resampledForksRaiseAtMostOneFalseAlarmInAThousandRuns() throws IOException {
        Calibration.Result recorded = Disk.read(Path.of(Calibration.FILE), Calibration.Result.class);
        for (Recording recording : List.of(recorded.idle(), recorded.busy())) {
            assertThat(recording.falseAlarms(3000)).isLessThanOrEqualTo(3);
            assertThat(recording.caught(2, 180)).isGreaterThan(0.99);
        }
        assertThat(recorded.idle().caught(1.25, 450)).isGreaterThan(0.95);
    }

    private static Entry judge(IntFunction<Pair> pairs) {
        AtomicInteger taken = new AtomicInteger();
        return Trial.judge(List.of("a"), name -> pairs.apply(taken.getAndIncrement()), 10)
                .get(0);
    }
}
