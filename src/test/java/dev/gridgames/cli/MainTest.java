package dev.gridgames.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.Texts;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    private static final String SAMPLES = Texts.CASES.resolve("dots-samples.in").toString();

    @TempDir
    Path folder;

    private record Result(int status, String out, String err) {}

    @Test
    void solvesFilesAndStandardInputInOrder() {
        assertThat(run("1 1\n0\n0\n11\n", "solve", "dots", SAMPLES, "-")).isEqualTo(new Result(0, "-5\n6\n-1\n", ""));
    }

    @Test
    void printsJsonLines() {
        assertThat(run("1 1\n0\n0\n11\n", "solve", "dots", "--json").out())
                .isEqualTo("{'file':'<stdin>','case':1,'rows':1,'columns':1,'margin':-1,".replace('\'', '"')
                        + "'bestEdge':{'row':1,'column':1,'side':'top'}}\n".replace('\'', '"'));
        assertThat(run("1 3\n1 0 0\n", "solve", "parity", "--json").out().replace('"', '\''))
                .endsWith("'wins':true,'subgrid':{'top':1,'left':1,'bottom':1,'right':1},"
                        + "'pivot':{'row':1,'column':1},'cut':{'horizontal':false,'after':1}}\n");
    }

    @Test
    void earlierAnswersComeBeforeTheError() {
        Result result = run("", "solve", "dots", SAMPLES, "--solver", "exhaustive");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEqualTo("-5\n");
        assertThat(result.err().strip())
                .isEqualTo(SAMPLES + ":9: found 28 undrawn edges, expected at most 26 for exhaustive;"
                        + " --solver closed-form takes this case");
        assertThat(run("1 1\n0\n0\n00\n", "solve", "dots").err()).contains("row 1, column 1", "--solver exhaustive");
    }

    @Test
    void aLargeFileIsMappedAndItsLinesAreCounted() throws IOException {
        Path file = Files.writeString(
                folder.resolve("many"), Texts.caseFile("dots-samples.in").repeat(60_000) + "x");
        Result result = run("", "solve", "dots", file.toString());
        assertThat(result.out()).isEqualTo("-5\n6\n".repeat(60_000));
        assertThat(result.err()).startsWith(file + ":1200001: found the stray character 'x'");
    }

    @Test
    void anAnswerIsSentBeforeMoreInputIsAwaited() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        InputStream typed = new ByteArrayInputStream("1 1\n0\n0\n11\n".getBytes(StandardCharsets.UTF_8)) {
            @Override
            public synchronized int read(byte[] bytes, int from, int length) {
                assertThat(out.size()).isEqualTo(available() == 0 ? 3 : 0);
                return super.read(bytes, from, length);
            }
        };
        assertThat(Main.run(new Terminal(typed, out, System.err), "solve", "dots"))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    slove dots                               | Did you mean 'solve'?
                    solve dot                                | Did you mean 'dots'?
                    solve dots --solver closedform           | Did you mean 'closed-form'?
                    solve dots --sovler table-dp             | Did you mean '--solver'?
                    generate parity --family nocut           | Did you mean 'no-cut'?
                    generate parity --family no-cut --rows 3 | at least 4 a side
                    generate dots --rows 0                   | size of 0
                    generate dots --count 0                  | at least 1
                    solve                                    | GAME
                    solve dots no-such-file                  | no-such-file
                    check dots - -                           | Only one
                    """)
    void badUsageGetsOneLine(String arguments, String hint) {
        Result result = run("", arguments.split(" ", -1));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).hasLineCount(1).contains(hint);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "solvers", "check", "generate", "explain"})
    void everyCommandHasHelpWithAnExample(String command) {
        assertThat(run("", command, "--help").out()).contains("Example:", "gridgames-cli.jar " + command);
        assertThat(run("", "--help").out()).contains("  " + command + " ");
    }

    @ParameterizedTest
    @CsvSource({"dots,contested", "parity,last-row-cut"})
    void generateSolveAndCheckFitTogether(String game, String family) throws IOException {
        String cases = run("", "generate", game, "--family", family, "--count", "5", "--rows", "9")
                .out();
        String input = Files.writeString(folder.resolve("in"), cases).toString();
        String answers = run(cases, "solve", game).out();
        assertThat(run("\uFEFF" + answers.replace("\n", "\r\n\r\n"), "check", game, input, "-"))
                .isEqualTo(new Result(0, "Cases: 5. Every answer is right.\n", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    -5/7   | <stdin>:2: case 2: wrong margin: found 7, expected 6
                    -5/six | <stdin>:2: case 2: found something other than one whole number
                    -5     | <stdin>:2: case 2: missing line
                    -5/6/0 | <stdin>:3: extra line
                    """)
    void checkNamesTheCaseAndTheFault(String answers, String fault) {
        Result result = run(answers.replace('/', '\n'), "check", "dots", SAMPLES, "-");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).startsWith(fault).endsWith("Faults: 1.\n");
    }

    @ParameterizedTest
    @CsvSource({"dots,dots-samples.in", "parity,parity-small.in"})
    void explainDrawsWellFormedSvg(String game, String cases) throws Exception {
        Path svg = folder.resolve("out.svg");
        assertThat(run(Texts.caseFile(cases), "explain", game, "--svg", svg.toString())
                        .out())
                .contains("Case 2: ");
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(svg.toFile())
                        .getDocumentElement()
                        .getTextContent())
                .contains("Case 2");
    }

    @Test
    void explainNeverDrawsOverItsInput() throws IOException {
        Path file = Files.copy(Path.of(SAMPLES), folder.resolve("in"));
        assertThat(run("", "explain", "dots", file.toString(), "--svg", file.toString())
                        .status())
                .isEqualTo(2);
        assertThat(file).hasSameTextualContentAs(Path.of(SAMPLES));
    }

    @ParameterizedTest
    @CsvSource({"Broken pipe,0,0", "No space left on device,2,1"})
    void onlyAClosedPipeEndsQuietly(String failure, int status, int lines) {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int oneByte) throws IOException {
                throw new IOException(failure);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(), failing, new PrintStream(err, true, StandardCharsets.UTF_8));
        assertThat(Main.run(terminal, "generate", "dots", "--count", "1000000000000"))
                .isEqualTo(status);
        assertThat(err.toString(StandardCharsets.UTF_8).lines()).hasSize(lines);
    }

    private static Result run(String input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        InputStream in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
        int status = Main.run(new Terminal(in, out, new PrintStream(err, true, StandardCharsets.UTF_8)), arguments);
        return new Result(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }
}
