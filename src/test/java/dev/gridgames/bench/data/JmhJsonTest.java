package dev.gridgames.bench.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JmhJsonTest {
    @ParameterizedTest
    @CsvSource({
        "ns/op,4",
        "us/op,4e3",
        "ms/op,4e6",
        "s/op,4e9",
        "min/op,240e9",
        "ops/s,2.5e8",
        "ops/ms,2.5e5",
        "ops/ns,0.25"
    })
    void everyUnitBecomesNanoseconds(String unit, double nanos) {
        assertThat(row("'score':4,'scoreUnit':'" + unit + "','rawData':[[3,5]]", "")
                        .forkNanos())
                .containsExactly(nanos);
    }

    @Test
    void aHistogramGivesItsWeightedMean() {
        assertThat(row("'score':2,'scoreUnit':'ns/op','rawDataHistogram':[[[[1,3],[5,1]]],[[[7,2]]]]", "")
                        .forkNanos())
                .containsExactly(2, 7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'NaN'", "'+INF'", "'-INF'", "0"})
    void aScoreThatIsNoTimeIsKeptButNotTimed(String score) {
        assertThat(row("'score':" + score + ",'scoreUnit':'ns/op','rawData':[[" + score + "]]", "")
                        .isTimed())
                .isFalse();
    }

    @Test
    void bytesComeFromEitherSpellingAndAreZeroWhenOmitted() {
        String metric = "'score':1,'scoreUnit':'ns/op','rawData':[[1]]";
        assertThat(row(metric, "'gc.count':{'score':0},'gc.alloc.rate.norm':{'score':24}")
                        .bytes())
                .hasValue(24);
        assertThat(row(metric, "'\u00b7gc.alloc.rate.norm':{'score':16},'\u00b7gc.count':{'score':0}")
                        .bytes())
                .hasValue(16);
        assertThat(row(metric, "'gc.count':{'score':0}").bytes()).hasValue(0);
        assertThat(row(metric, "").bytes()).isEmpty();
    }

    @Test
    void aColdForkIsSeenWhicheverWayTheUnitPoints() {
        assertThat(row("'score':1,'scoreUnit':'ns/op','rawData':[[20,10],[10,20],[30,10]]", "")
                        .coldForks())
                .isEqualTo(2);
        assertThat(row("'score':1,'scoreUnit':'ops/s','rawData':[[20,10],[10,20],[30,10]]", "")
                        .coldForks())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "words", "{}", "[1]", "[{\"benchmark\":\"x\"}]", "[{"})
    void anotherFileGetsOneLine(String text) {
        assertThatThrownBy(() -> JmhJson.parse(text, "f.json"))
                .isInstanceOf(BenchException.class)
                .hasMessageMatching("f.json: not a JMH result.*");
    }

    @ParameterizedTest
    @CsvSource({
        "-Da=/home/me/my cases.txt,-Da=my cases.txt",
        "-javaagent:C:\\tools\\a.jar,-javaagent:a.jar",
        "-Xmx1g,-Xmx1g",
        "a/b,a/b"
    })
    void pathsLoseTheirFolders(String argument, String tidy) {
        assertThat(JmhJson.withoutFolders(argument)).isEqualTo(tidy);
    }

    @Test
    void theIntervalIsStudentsOnTheLogsOfTheForks() {
        Estimate estimate = Estimate.of(new double[] {50, 100, 200});
        assertThat(estimate.value()).isCloseTo(100, within(1e-9));
        assertThat(estimate.high()).isCloseTo(100 * Math.pow(2, 4.302653 / Math.sqrt(3)), within(0.01));
        assertThat(Estimate.of(new double[] {50}).hasInterval()).isFalse();
    }

    private static Row row(String metric, String secondary) {
        String json = "[{'benchmark':'a.b','mode':'avgt','threads':1,'primaryMetric':{" + metric
                + "},'secondaryMetrics':{" + secondary + "}}]";
        return JmhJson.parse(json.replace('\'', '"'), "made up").get(0);
    }
}
