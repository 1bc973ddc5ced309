package dev.gridgames.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.gridgames.Limits;
import dev.gridgames.Texts;
import dev.gridgames.parity.Parity;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    private static final String SAMPLES = Texts.CASES.resolve("dots-samples.in").toString();
    private static final String EMPTY_BOARD = "5 5\n" + "0".repeat(60) + "\n";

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
        assertThat(run("1 1\n0\n0\n00\n", "solve", "dots", "--solver", "table-dp")
                        .err())
                .contains("row 1, column 1", "--solver alpha-beta");
        assertThat(run("20 20\n" + "0".repeat(840), "solve", "dots").err()).contains("; no solver takes this case");
    }

    @Test
    void aLargeFileIsMappedAndItsLinesAreCounted() throws IOException {
        Path file = Files.writeString(
                folder.resolve("many"), Texts.caseFile("dots-samples.in").repeat(110_000) + "x");
        Result result = run("", "solve", "dots", file.toString());
        assertThat(result.out()).isEqualTo("-5\n6\n".repeat(110_000));
        assertThat(result.err()).startsWith(file + ":2200001: found the stray character 'x'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1 1\n", "1 1\n0\n", "# more\n", "1"})
    void anAnswerIsSentBeforeMoreInputIsAwaited(String partOfNextCase) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<String> sentAtEachRead = new ArrayList<>();
        byte[] text = ("1 1\n0\n0\n11\n" + partOfNextCase).getBytes(StandardCharsets.UTF_8);
        InputStream typed = new ByteArrayInputStream(text) {
            @Override
            public synchronized int read(byte[] bytes, int from, int length) {
                sentAtEachRead.add(out.toString(StandardCharsets.UTF_8));
                return super.read(bytes, from, length);
            }
        };
        Main.run(new Terminal(typed, out, new PrintStream(OutputStream.nullOutputStream())), "solve", "dots");
        assertThat(sentAtEachRead).containsExactly("", "-1\n");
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
                    solve dots - -                           | only once
                    generate dots --largest 9                | parity only
                    generate parity --largest 0              | at least 1
                    explain dots --case 0                    | at least 1
                    explain dots --svg no-such-folder/a.svg  | no-such-folder
                    solve dots --all-edges                   | --json
                    solve parity --json --all-edges          | solve dots
                    solve dots --time-limit -1               | --time-limit -1, expected 0 or more
                    solve dots --time-limit NaN              | expected 0 or more
                    explain dots --threads 0                 | --threads 0, expected 1 to
                    check dots a b --memory 0                | --memory 0, expected at least 1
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

    @Test
    void aRepeatedOptionIsRefusedUnlessHelpIsAskedFor() {
        assertThat(run("", "generate", "dots", "--seed", "1", "--seed", "2").err())
                .contains("Found --seed twice.");
        assertThat(run("", "generate", "dots", "--seed", "1", "--seed", "2", "-h"))
                .isEqualTo(run("", "generate", "--help"));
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
                    -5/7   | <stdin>:2: case 2 (IN:9): wrong margin: found 7, expected 6
                    -5/six | <stdin>:2: case 2 (IN:9): found something other than one whole number
                    -5/6/0 | <stdin>:3: extra line
                    """)
    void checkNamesTheCaseAndTheFault(String answers, String fault) {
        Result result = run(answers.replace('/', '\n'), "check", "dots", SAMPLES, "-");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).startsWith(fault.replace("IN", SAMPLES)).endsWith("Faults: 1.\n");
    }

    @Test
    void checkCountsTheMissingAnswers() throws IOException {
        Path answers = Files.writeString(folder.resolve("answers"), "-1\r".repeat(10));
        assertThat(run("1 1\n0\n0\n11\n".repeat(1000), "check", "dots", "-", answers.toString()))
                .isEqualTo(new Result(
                        1,
                        answers + ":11: case 11 (<stdin>:41): the answers end here, so 990 are missing\n"
                                + "Cases: 1000. Faults: 1. Missing answers: 990.\n",
                        ""));
    }

    @ParameterizedTest
    @CsvSource({"parity,2 2/1 0/0 1,No", "parity,2 3/7 0 4/2 2 0,yes +1 1 1 1 1 1 h 1", "dots,1 1/0/1/11,+1"})
    void checkTakesAnswersAsPeopleTypeThem(String game, String input, String answer) throws IOException {
        Path file = Files.writeString(folder.resolve("in"), input.replace('/', '\n'));
        assertThat(run(answer, "check", game, file.toString(), "-").out()).endsWith("Every answer is right.\n");
    }

    @Test
    void checkFindsEachFaultAmongManyAnswersAndThenTheirBadLine() throws IOException {
        Path file = Files.writeString(
                folder.resolve("many"), Texts.caseFile("dots-samples.in").repeat(60_000));
        String right = "-5\n\n6\n".repeat(25_000);
        Result result = run(right + "-5\n7\n" + right + "0\n6\n\0", "check", "dots", file.toString(), "-");
        assertThat(result.out().lines())
                .containsExactly(
                        "<stdin>:75002: case 50002 (" + file + ":500009): wrong margin: found 7, expected 6",
                        "<stdin>:150003: case 100003 (" + file + ":1000021): wrong margin: found 0, expected -5");
        assertThat(result.err()).contains("<stdin>: line 150005: found a NUL");
    }

    @Test
    void checkRefusesAnEndlessLineOfAnswers() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return '1';
            }
        };
        Result result = run(endless, new ByteArrayOutputStream(), "check", "dots", SAMPLES, "-");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("<stdin>: line 1: found over 65,536 characters");
    }

    @Test
    void largerNumbersKeepTheParities() {
        String bits = run("", "generate", "parity", "--count", "3").out();
        String coins =
                run("", "generate", "parity", "--count", "3", "--largest", "22").out();
        assertThat(coins).contains(" 22 ", " 21 ").doesNotContain("23");
        assertThat(Texts.readAll(Parity.GAME, coins)).isEqualTo(Texts.readAll(Parity.GAME, bits));
        assertThat(run("", "generate", "parity", "--count", "3", "--largest", "1")
                        .out())
                .isEqualTo(bits);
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

    @ParameterizedTest
    @ValueSource(strings = {"1 1\n0\n0\n11\n", "<svg xmlns='http://www.w3.org/2000/svg' width='9'></svg>"})
    void explainReplacesNoFileOfTheUsers(String theirs) throws IOException {
        Path file = Files.writeString(folder.resolve("theirs.svg"), theirs);
        Result result = run("", "explain", "dots", "--svg", file.toString(), SAMPLES);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(file.toString());
        assertThat(file).hasContent(theirs);
    }

    @Test
    void explainReplacesItsOwnPicture() {
        Path svg = folder.resolve("out.svg");
        run("", "explain", "dots", SAMPLES, "--svg", svg.toString());
        Result again = run("", "explain", "dots", SAMPLES, "--svg", svg.toString(), "--case", "2");
        assertThat(again.out()).startsWith("Case 2: ");
        assertThat(svg).content().contains("Case 2").doesNotContain("Case 1");
        assertThat(run("", "explain", "dots", SAMPLES, "--case", "3").err()).contains("ends with case 2");
    }

    @Test
    void explainDrawsOnStandardOutput() {
        assertThat(run("", "explain", "dots", SAMPLES, "--svg", "-").out())
                .startsWith("<svg ")
                .endsWith("</svg>\n");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aPictureThatCannotBeWrittenIsNamed() {
        assertThat(run("", "explain", "dots", SAMPLES, "--svg", "/dev/full").err())
                .startsWith("gridgames: cannot write /dev/full: ");
    }

    @ParameterizedTest
    @CsvSource({"Broken pipe,0,0", "No space left on device,2,1"})
    void onlyAClosedPipeEndsQuietly(String failure, int status, int lines) {
        Result result =
                run(InputStream.nullInputStream(), failing(failure), "generate", "dots", "--count", "1000000000000");
        assertThat(result.status()).isEqualTo(status);
        assertThat(result.err()).hasLineCount(lines);
    }

    @ParameterizedTest
    @CsvSource({
        "solve dots IN,x,2",
        "solve dots IN,1 1,2",
        "explain dots IN,x,2",
        "check dots IN -,x,2",
        "check dots IN -,#,1"
    })
    void aClosedPipeHidesNoErrorAndNoVerdict(String command, String lastLine, int status) throws IOException {
        Path input = Files.writeString(folder.resolve("in"), Texts.caseFile("dots-samples.in") + lastLine + "\n");
        String[] arguments = Stream.of(command.split(" ", -1))
                .map(word -> word.equals("IN") ? input.toString() : word)
                .toArray(String[]::new);
        Result result = run(stream("0\n0\n"), failing("Broken pipe"), arguments);
        assertThat(result.status()).isEqualTo(status);
        assertThat(result.err()).hasLineCount(status - 1);
    }

    /** A solver other than the default answers in turn. It may find another play, so plays are left out. */
    @ParameterizedTest
    @CsvSource({"dots,dots-contest.in,table-dp,600", "parity,parity-small.in,casework,1206"})
    void jsonAnsweredAheadIsNumberedAsIfInTurn(String game, String cases, String solver, int count) {
        String input = Texts.caseFile(cases).repeat(3);
        String play = ",\"subgrid\".*";
        assertThat(run(input, "solve", game, "--json").out().replaceAll(play, ""))
                .hasLineCount(count)
                .isEqualTo(run(input, "solve", game, "--json", "--solver", solver)
                        .out()
                        .replaceAll(play, ""));
    }

    @Test
    void printsEveryEdgeAsJson() throws IOException {
        Path file = Files.writeString(folder.resolve("'a&b'"), "1 2\n00\n01\n100\n1 1\n1\n1\n11\n");
        List<JsonObject> lines = run("", "solve", "dots", file.toString(), "--json", "--all-edges")
                .out()
                .lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
        assertThat(lines.get(0).get("file").getAsString()).isEqualTo(file.toString());
        assertThat(lines.get(0).getAsJsonArray("edges"))
                .map(edge -> edge.toString().replaceAll("\"\\w+\":|[\"{}]", ""))
                .containsExactly("1,1,top,-2", "1,2,top,-2", "1,1,bottom,-2", "1,2,left,0", "1,2,right,-2");
        assertThat(lines.get(1).toString()).endsWith("\"case\":2,\"rows\":1,\"columns\":1,\"margin\":0,\"edges\":[]}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve dots -", "solve dots - --json", "explain dots -", "check dots - ANSWERS"})
    void aSearchOutOfTimeGivesItsBoundsInOneLine(String command) throws IOException {
        String answers = Files.writeString(folder.resolve("answers"), "0\n").toString();
        String[] arguments = Stream.of((command + " --time-limit 0.05 --threads 2 --memory 1").split(" ", -1))
                .map(word -> word.equals("ANSWERS") ? answers : word)
                .toArray(String[]::new);
        Result result = run(EMPTY_BOARD, arguments);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err())
                .hasLineCount(1)
                .startsWith("<stdin>:1: reached the time limit of 0.05 s, having proved that the margin is between");
    }

    @Test
    void earlierAnswersAreSentBeforeASearch() {
        List<String> writes = new ArrayList<>();
        OutputStream out = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int from, int length) {
                writes.add(new String(bytes, from, length, StandardCharsets.UTF_8));
            }
        };
        run(stream("1 1\n1\n1\n11\n2 2\n000000000000\n"), out, "solve", "dots");
        assertThat(writes).containsExactly("0\n", "2\n");
    }

    @Test
    void aTerminalThatFlushesRegularlyNeedsNoCommandToDoIt() throws Exception {
        CompletableFuture<Integer> first = new CompletableFuture<>();
        OutputStream out = new OutputStream() {
            @Override
            public void write(int oneByte) {
                first.complete(oneByte);
            }
        };
        PrintStream err = new PrintStream(OutputStream.nullOutputStream());
        try (Terminal terminal = new Terminal(InputStream.nullInputStream(), out, err)) {
            terminal.flushRegularly();
            terminal.println("7");
            assertThat(first.get(30, TimeUnit.SECONDS)).isEqualTo('7');
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onlyATerminalShowsProgressAndOnlyAfterTwoSeconds(boolean terminal) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        ProgressLine line = new ProgressLine(new PrintStream(err, true, StandardCharsets.UTF_8)) {
            @Override
            boolean isTerminal() {
                return terminal;
            }
        };
        line.accept(new Limits.Progress(Duration.ofMillis(1999), 1, -9, 9));
        line.accept(new Limits.Progress(Duration.ofSeconds(2), 1234, -3, 5));
        line.wipe();
        String shown = "2 s, 1,234 positions searched: the margin is between -3 and 5";
        assertThat(err.toString(StandardCharsets.UTF_8))
                .isEqualTo(terminal ? shown + "\r" + " ".repeat(shown.length()) + "\r" : "");
    }

    @Test
    void solversSaysWhichIsTheDefaultWhen() {
        assertThat(run("", "solvers").out().lines().filter(line -> line.contains("(default")))
                .containsExactly(
                        "dots closed-form (default for endgames)",
                        "dots alpha-beta (default for other boards)",
                        "parity prefix-xor (default)");
    }

    private static OutputStream failing(String message) {
        return new OutputStream() {
            @Override
            public void write(int oneByte) throws IOException {
                throw new IOException(message);
            }
        };
    }

    private static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    private static Result run(String input, String... arguments) {
        return run(stream(input), new ByteArrayOutputStream(), arguments);
    }

    private static Result run(InputStream in, OutputStream out, String... arguments) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(new Terminal(in, out, new PrintStream(err, true, StandardCharsets.UTF_8)), arguments);
        String printed = out instanceof ByteArrayOutputStream bytes ? bytes.toString(StandardCharsets.UTF_8) : "";
        return new Result(status, printed, err.toString(StandardCharsets.UTF_8));
    }
}
