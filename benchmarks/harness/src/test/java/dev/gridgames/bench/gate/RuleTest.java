package dev.gridgames.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.GateResult.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleTest {
    @ParameterizedTest
    @CsvSource({"1,UNCHANGED", "1.03,UNCHANGED", "1.08,SLOWER", "0.8,FASTER"})
    void aRatioIsJudgedAgainstTheTolerance(double ratio, Verdict verdict) {
        SplittableRandom random = new SplittableRandom(1);
        assertThat(judge(pair -> pair(ratio * random.nextDouble(0.995, 1.005), 0, 0)))
                .isEqualTo(verdict);
    }

    @Test
    void aRowThatIsSlowerUnderOnlySomePlansDoesNotFail() {
        assertThat(judge(pair -> pair(pair % 4 == 0 ? 1.6 : 1, 0, 0))).isEqualTo(Verdict.UNCHANGED);
    }

    @Test
    void aNeighbourThatHitsOneSideSevenTimesRunningFailsNothing() {
        assertThat(judge(pair -> pair(pair < 7 ? 2 : pair % 2 == 0 ? 1.01 : 0.99, 0, 0)))
                .isNotEqualTo(Verdict.SLOWER);
    }

    @Test
    void threeLuckyPairsDoNotPassARowThatSeemsSlower() {
        assertThat(judge(pair -> pair(pair < 3 ? 1.04 : 1.08, 0, 0))).isEqualTo(Verdict.SLOWER);
    }

    @Test
    void aRowRightOnItsToleranceEndsSoon() {
        List<Rule.Pair> pairs = IntStream.range(0, 16)
                .mapToObj(pair -> pair(pair % 2 == 0 ? 1.047 : 1.052, 0, 0))
                .toList();
        assertThat(Rule.judge(pairs, 5)).contains(Verdict.INCONCLUSIVE);
    }

    @ParameterizedTest
    @CsvSource({"1.04,0.93,true", "1.2,1.0,false", "1.0,1.001,false"})
    void onlyAnUndecidedRowThatSeemsWithinItsToleranceMayYetPass(double one, double other, boolean goesOn) {
        List<Rule.Pair> pairs = IntStream.range(0, 8)
                .mapToObj(pair -> pair(pair % 2 == 0 ? one : other, 0, 0))
                .toList();
        assertThat(Rule.mayYetPass(pairs, 5)).isEqualTo(goesOn);
    }

    @Test
    void wildForksAreInconclusive() {
        assertThat(judge(pair -> pair(pair % 2 == 0 ? 2 : 0.5, 0, 0))).isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void oneOddForkDoesNotHideARiseInBytesAndSomeDoNotMakeOne() {
        assertThat(judge(pair -> pair(1, pair == 0 ? 1700 : 1000, 1500))).isEqualTo(Verdict.ALLOCATES_MORE);
        assertThat(judge(pair -> pair(1, 1000, pair % 3 == 0 ? 1500 : 1000))).isEqualTo(Verdict.UNCHANGED);
    }

    private static Rule.Pair pair(double ratio, double oldBytes, double newBytes) {
        return new Rule.Pair(
                new Fork(List.of(100.0), oldBytes, null, null), new Fork(List.of(100 * ratio), newBytes, null, null));
    }

    private static Verdict judge(IntFunction<Rule.Pair> next) {
        List<Rule.Pair> pairs = new ArrayList<>();
        while (Rule.judge(pairs, 5).isEmpty()) {
            pairs.add(next.apply(pairs.size()));
        }
        return Rule.judge(pairs, 5).orElseThrow();
    }
}
