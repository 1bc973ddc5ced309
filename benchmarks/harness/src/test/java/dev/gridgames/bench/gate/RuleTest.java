package dev.gridgames.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
    void aNeighbourThatHitsOneForkInFourFailsNothing() {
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

    @Test
    void forksThatLieApartFailARowAtElevenPairsAndNoSooner() {
        assertThat(Rule.judge(Collections.nCopies(10, pair(2, 0, 0)), 5)).isEmpty();
        assertThat(Rule.judge(Collections.nCopies(11, pair(2, 0, 0)), 5)).contains(Verdict.SLOWER);
    }

    @Test
    void aRowThatIsNoSlowerByJmhsScoreDoesNotFail() {
        assertThat(judge(pair -> new Rule.Pair(pair % 5 == 0 ? 170 : 100, 110, 0, 0)))
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void twoSlowForksOfTheOldCodeDoNotEndTheLookAtARowThatSeemsSlower() {
        assertThat(judge(pair -> new Rule.Pair(pair < 2 ? 170 : 100, 108, 0, 0)))
                .isEqualTo(Verdict.SLOWER);
    }

    @Test
    void aMachineThatDriftsHidesNoLoss() {
        assertThat(judge(pair -> new Rule.Pair(100 + 50 * pair, 1.1 * (100 + 50 * pair), 0, 0)))
                .isEqualTo(Verdict.SLOWER);
    }

    @ParameterizedTest
    @CsvSource({
        "1.9,2.1,2.0,MAY_BE_FAR_SLOWER",
        "0.7,1.0,1.9,MAY_BE_FAR_SLOWER",
        "0.9,1.0,1.2,INCONCLUSIVE",
        "1.02,1.021,1.022,UNCHANGED"
    })
    void whenTimeIsUpNoLargeLossPasses(double first, double second, double third, Verdict verdict) {
        assertThat(Rule.conclude(List.of(pair(first, 0, 0), pair(second, 0, 0), pair(third, 0, 0)), 5))
                .isEqualTo(verdict);
    }

    @Test
    void aRowThatSeemsSlowerGetsItsNextPairBeforeOneThatIsMerelyNoisy() {
        assertThat(Rule.urgency(List.of(pair(1.19, 0, 0), pair(1.2, 0, 0), pair(1.21, 0, 0)), 5))
                .isGreaterThan(Rule.urgency(List.of(pair(0.92, 0, 0), pair(1, 0, 0), pair(1.08, 0, 0)), 5));
    }

    @Test
    void theLargestLossComesFirstWhateverItsVerdict() {
        assertThat(Stream.of(
                                entry(Verdict.UNCHANGED, 1),
                                entry(Verdict.SLOWER, 1.1),
                                entry(Verdict.ALLOCATES_MORE, 30),
                                entry(Verdict.SLOWER, 2))
                        .sorted(Gate.GRAVEST_FIRST)
                        .map(entry -> entry.ratio.value()))
                .containsExactly(30.0, 2.0, 1.1, 1.0);
    }

    private static Entry entry(Verdict verdict, double ratio) {
        Entry entry = new Entry("row", verdict, "");
        entry.ratio = new Estimate(ratio, ratio, ratio);
        return entry;
    }

    @Test
    void oneOddForkDoesNotHideARiseInBytesAndSomeDoNotMakeOne() {
        assertThat(judge(pair -> pair(1, pair == 0 ? 1700 : 1000, 1500))).isEqualTo(Verdict.ALLOCATES_MORE);
        assertThat(judge(pair -> pair(1, 1000, pair % 3 == 0 ? 1500 : 1000))).isEqualTo(Verdict.UNCHANGED);
    }

    private static Rule.Pair pair(double ratio, double oldBytes, double newBytes) {
        return new Rule.Pair(100, 100 * ratio, oldBytes, newBytes);
    }

    private static Verdict judge(IntFunction<Rule.Pair> next) {
        List<Rule.Pair> pairs = new ArrayList<>();
        while (Rule.judge(pairs, 5).isEmpty()) {
            pairs.add(next.apply(pairs.size()));
        }
        return Rule.judge(pairs, 5).orElseThrow();
    }
}
