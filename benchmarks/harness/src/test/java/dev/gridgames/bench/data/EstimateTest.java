package dev.gridgames.bench.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EstimateTest {

    @Test
    void theIntervalIsStudentsOnTheLogsOfTheForks() {
        Estimate estimate = Estimate.of(new double[] {50, 100, 200});
        assertThat(estimate.value()).isCloseTo(100, within(1e-9));
        assertThat(estimate.high()).isCloseTo(100 * Math.pow(2, 4.302653 / Math.sqrt(3)), within(0.01));
        assertThat(Estimate.of(new double[] {50}).hasInterval()).isFalse();
    }

    @Test
    void oneDisturbedForkInFiveMovesNothing() {
        assertThat(Estimate.of(new double[] {99, 100, 101, 102, 9000}))
                .isEqualTo(Estimate.of(new double[] {99, 100, 101, 102, 103}));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 8})
    void theIntervalOfARatioCoversTheTruthAsOftenAsItSays(int forks) {
        Random random = new Random(1);
        Supplier<double[]> samples = () -> DoubleStream.generate(() -> Math.exp(0.05 * random.nextGaussian()))
                .limit(forks)
                .toArray();
        assertThat(Stream.generate(() -> Estimate.ratio(
                                Estimate.Summary.trimmed(samples.get()), Estimate.Summary.trimmed(samples.get())))
                        .limit(2000)
                        .filter(ratio -> ratio.low() < 1 && 1 < ratio.high())
                        .count())
                .isBetween(1880L, 1970L);
    }

    @ParameterizedTest
    @CsvSource({
        "1.02,1.01,1.03,TIE",
        "3.55,0.2,60,UNCLEAR",
        "1.04,1.01,1.07,UNCLEAR",
        "1.2,1.01,1.4,SLOWER",
        "0.5,0.4,0.6,FASTER",
        "9,NaN,NaN,UNCLEAR"
    })
    void aTieMeansShownToBeClose(double value, double low, double high, Estimate.Standing standing) {
        assertThat(new Estimate(value, low, high).standing(Row.CLOSE)).isEqualTo(standing);
    }
}
