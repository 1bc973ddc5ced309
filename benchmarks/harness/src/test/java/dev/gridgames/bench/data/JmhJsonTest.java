package dev.gridgames.bench.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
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
        assertThat(Fork.nanos(Archive.read(JmhFixtures.FAULTS.resolve("sample.json"))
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
        assertThat(JmhJson.withoutFolders(List.of(argument))).isEqualTo(tidy);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ns/op", "ops/ms"})
    void whatWeWriteReadsBackWithTheReportsTimeForItsScore(String unit) {
        Row row = row(
                "'score':1,'scoreUnit':'" + unit + "','rawData':[[1,3],[5],[4]]", "'gc.alloc.rate.norm':{'score':24}");
        JsonObject json = Disk.JSON.toJsonTree(JmhJson.write(row, row.jmh)).getAsJsonObject();
        assertThat(JmhJson.nanos(
                        json.getAsJsonObject("primaryMetric").get("score").getAsDouble(), row.jmh))
                .isCloseTo(row.time().value(), within(1e-6));
        Row again = JmhJson.parse("[" + json + "]", "ours").get(0);
        assertThat(again.time().value()).isCloseTo(row.time().value(), within(1e-6));
        assertThat(again.bytes()).isEqualTo(24);
    }

    private static Row row(String metric, String secondary) {
        String json = "[{'benchmark':'a.b','mode':'avgt','threads':1,'primaryMetric':{" + metric
                + "},'secondaryMetrics':{" + secondary + "}}]";
        return JmhJson.parse(json.replace('\'', '"'), "made up").get(0);
    }
}
