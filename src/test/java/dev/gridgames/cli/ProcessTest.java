package dev.gridgames.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.Texts;
import dev.gridgames.dots.Board;
import dev.gridgames.dots.Dots;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a process of its own can show: a small heap, and another locale. */
class ProcessTest {
    @TempDir
    Path folder;

    @Test
    void manyCoresFitASmallHeap() throws Exception {
        Board board = Dots.GAME.family("random").generate(4, 4, new SplittableRandom(1));
        Files.writeString(folder.resolve("in"), Texts.write(Dots.GAME, board).repeat(1_500_000));
        Process solve = start(java("-Xmx32m", "-XX:ActiveProcessorCount=8"), "solve", "dots", "--json", "in");
        assertThat(solve.inputReader().lines().count()).isEqualTo(1_500_000);
        assertThat(solve.waitFor()).isZero();
    }

    @Test
    void aLineOfEdgesMayBeLargerThanTheHeap() throws Exception {
        Board board = Dots.GAME.family("snake").generate(900, 900, new SplittableRandom(1));
        Files.writeString(folder.resolve("in"), Texts.write(Dots.GAME, board));
        Process solve = start(java("-Xmx32m"), "solve", "dots", "--json", "--all-edges", "in");
        String line = new String(solve.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(solve.waitFor()).isZero();
        assertThat(line.chars().filter(next -> next == '{').count()).isEqualTo(board.undrawnEdges() + 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve dots", "check dots in", "explain dots in --svg"})
    @EnabledOnOs(OS.LINUX)
    void aFileNameThatTheLocaleCannotHoldIsRefused(String command) throws Exception {
        Files.writeString(folder.resolve("in"), Texts.caseFile("dots-samples.in"));
        // The shell makes the name's bytes, whatever the locale of this test.
        List<String> shell =
                new ArrayList<>(List.of("sh", "-c", "LC_ALL=POSIX \"$@\" \"$(printf 'gr\\303\\266')\"", "sh"));
        shell.addAll(java());
        Process process = start(shell, command.split(" ", -1));
        assertThat(process.inputReader().lines()).singleElement().asString().contains("locale");
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(folder.toFile().list()).containsExactly("in");
    }

    private static List<String> java(String... options) {
        List<String> command = new ArrayList<>(List.of(options));
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        return command;
    }

    private Process start(List<String> program, String... arguments) throws IOException {
        return new ProcessBuilder(
                        Stream.concat(program.stream(), Stream.of(arguments)).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
    }
}
