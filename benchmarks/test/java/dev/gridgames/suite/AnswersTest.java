package dev.gridgames.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.dots.Board;
import dev.gridgames.dots.Dots;
import dev.gridgames.dots.DotsSolver;
import dev.gridgames.suite.plugin.Catalogue;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswersTest {
    @TempDir
    Path folder;

    @Test
    void aWrongAnswerIsNeverTimed() throws IOException {
        Text<Board, Integer> text =
                new Text<>(Dots.GAME, "1 1\n0\n0\n11\n".repeat(2).getBytes(StandardCharsets.UTF_8), List.of("-1", "5"));
        assertThatThrownBy(() -> new Pool<>(text).check(DotsSolver.TABLE_DP))
                .isInstanceOfSatisfying(
                        Failure.class, failed -> assertThat(failed.index).isEqualTo(1))
                .hasMessage("on case 2, found '-1', expected '5'");
        assertThatThrownBy(text::check).isInstanceOf(Failure.class);
    }

    @ParameterizedTest
    @CsvSource({
        "YES,true",
        "yes,true",
        "YES 1 1 1 1 1 1 V 2,true",
        "YES 1 1 1 2 1 1 H 1,false",
        "NO,false",
        "'',false",
        "YES|YES,false"
    })
    void aProgramPrintsOneVerdictForEachCaseAndAnyPlayMustWin(String output, boolean right) throws IOException {
        Prepared input = prepare(Workload.ofFile(
                "parity/one", Files.writeString(folder.resolve("in"), "2 3\n1 0 0\n0 0 0"), Workload.Times.SOLVE));
        Path printed = Files.writeString(folder.resolve("out"), output.replace('|', '\n'));
        assertThat(Judge.judge(new Judge.Request(input, printed.toString())).isEmpty())
                .isEqualTo(right);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dots/random-20x20-crlf                 | (?s)20 20\\r\\n[01]{20}\\r\\n.*
            dots/random-20x20-commas               | (?s)20,20\\n[01](,[01]){19}\\n.*
            parity/last-column-cut-20x20-commas    | (?s)20,20\\n\\d+(,\\d\\d?){19}\\n.*
            """)
    void eachFormIsWrittenAndReadsBack(String name, String pattern) throws IOException {
        Prepared input = prepare(Catalogue.read(Path.of(""))
                .find(List.of(name), List.of("dots", "parity"))
                .get(0));
        assertThat(new String(input.slice(7, 8), StandardCharsets.UTF_8)).matches(pattern);
        assertThat(Suite.of(input.workload.game()).read(input.cases(), Long.MAX_VALUE))
                .hasSize(input.size());
        assertThat(input.unchecked).isZero();
    }

    private Prepared prepare(Workload workload) throws IOException {
        return Preparer.prepare(new Preparer.Request(List.of(workload), folder.toString()))
                .get(0);
    }
}
