package dev.gridgames.bench.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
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
        assertThat(Fork.nanos(row("'score':4,'scoreUnit':'" + unit + "','rawData':[[4,4,4]]", "").forks))
                .containsExactly(nanos);
    }

    @Test
    void aHistogramGivesItsWeightedMean() throws IOException {
        assertThat(Fork.nanos(Archive.read(JmhFixtures.FAULTS.resolve("sample.json"), JmhFixtures.PLAIN)
                        .rows
                        .get(0)
                        .forks))
                .containsExactly(180);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'NaN'", "'+INF'", "'-INF'", "0"})
    void aScoreThatIsNoTimeIsKeptButNotTimed(String score) {
        assertThat(row("'score':" + score + ",'scoreUnit':'ns/op','rawData':[[" + score + "]]", "")
                        .isTimed())
                .isFalse();
    }

    @Test
    void bytesComeFromEitherSpellingAndAreZeroOnlyIfMeasured() {
        String metric = "'score':1,'scoreUnit':'ns/op','rawData':[[1]]";
        assertThat(row(metric, "'gc.count':{'score':0},'gc.alloc.rate.norm':{'score':24}")
                        .bytes())
                .isEqualTo(24);
        assertThat(row(metric, "'\u00b7gc.alloc.rate.norm':{'score':16},'\u00b7gc.count':{'score':0}")
                        .bytes())
                .isEqualTo(16);
        assertThat(row(metric, "'gc.alloc.rate':{'score':0}").bytes()).isZero();
        assertThat(row(metric, "'gc.count':{'score':0}").bytes()).isNaN();
    }

    @Test
    void aColdForkIsSeenWhicheverWayTheUnitPoints() {
        String data = "','rawData':[[20,10],[10,20],[30,10]]";
        assertThat(row("'score':1,'scoreUnit':'ns/op" + data, "").forks)
                .map(Fork::isCold)
                .containsExactly(true, false, true);
        assertThat(row("'score':1,'scoreUnit':'ops/s" + data, "").forks)
                .map(Fork::isCold)
                .containsExactly(false, true, false);
    }

    @Test
    void oneDisturbedIterationDoesNotMakeAForkCold() {
        assertThat(row("'score':1,'scoreUnit':'ns/op','rawData':[[30,10,10,10],[14,13,10,30]]", "").forks)
                .map(Fork::isCold)
                .containsExactly(false, true);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "words", "{}", "[1]", "[{\"benchmark\":\"x\"}]", "[{"})
    void anotherFileGetsOneLine(String text) {
        assertThatThrownBy(() -> JmhJson.parse(text, "f.json", JmhFixtures.PLAIN))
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
        assertThat(JmhJson.withoutFolders(List.of(argument))).isEqualTo(tidy);
    }

    @Test
    void theTimeIsJmhsScoreThoughOneForkStraysAndTheUnitIsARate() {
        Row row = row("'score':4,'scoreUnit':'ops/us','rawData':[[1,3],[2],[2],[2],[12]]", "");
        assertThat(row.nanos()).isCloseTo(250, within(1e-9));
        assertThat(row.forks.get(0).nanos()).isEqualTo(500);
        assertThat(JmhJson.score(row, row.jmh)).isEqualTo("4 ops/us");
    }

    @Test
    void aSavedResultKeepsJmhsFieldsAndLosesItsFolders() {
        String json =
                "[{'jvm':'/opt/jdk/bin/java','forks':1,'jvmArgs':['-Dours'],'primaryMetric':{'scorePercentiles':{'50.0':7}}}]";
        assertThat(JmhJson.tidy(json, 3, List.of("-Dfile=/home/me/a.txt"))
                        .toString()
                        .replace('"', '\''))
                .isEqualTo(
                        "{'jvm':'java','forks':3,'jvmArgs':['-Dfile=a.txt'],'primaryMetric':{'scorePercentiles':{'50.0':7}}}");
    }

    private static Row row(String metric, String secondary) {
        String json = "[{'benchmark':'a.b','mode':'avgt','threads':1,'primaryMetric':{" + metric
                + "},'secondaryMetrics':{" + secondary + "}}]";
        return JmhJson.parse(json.replace('\'', '"'), "made up", JmhFixtures.PLAIN)
                .get(0);
    }
}
