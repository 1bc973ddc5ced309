package dev.gridgames.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.Texts;
import dev.gridgames.dots.Board;
import dev.gridgames.dots.Dots;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a process of its own can show: a small heap, a jar, and another locale. */
class ProcessTest {
    private static final String TWO_CORES = "-XX:ActiveProcessorCount=2";
    private static final String OUT_OF_MEMORY =
            "gridgames: out of memory; give Java a larger heap, as in java -Xmx4g -jar";

    /** Enough to start the workers. */
    private static final int LARGE_INPUT = 64 << 20;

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

    /** Each answer is over a hundred times as long as its case. */
    @ParameterizedTest
    @ValueSource(strings = {"-Xmx16m", "-Xmx48m", "-Xmx330m"})
    @EnabledOnOs(OS.LINUX)
    void answersThatWaitFitEveryHeap(String heap) throws Exception {
        Files.writeString(folder.resolve("in"), "1 3\n1 0 1\n".repeat(200_000) + "#".repeat(LARGE_INPUT));
        ProcessBuilder solve = command(java(heap, TWO_CORES), "solve", "parity", "--json", "./".repeat(1000) + "in");
        assertThat(solve.redirectOutput(Redirect.DISCARD).start().waitFor()).isZero();
    }

    /** Each board takes 16 MB, so the heap has no room for two. */
    @Test
    void workersLeaveRoomForALargeCase() throws Exception {
        String board = "1000000 1\n" + "1\n".repeat(1_000_001) + "11\n".repeat(1_000_000);
        Files.writeString(folder.resolve("in"), board.repeat(15));
        Process solve = start(java("-Xmx32m", "-XX:+UseSerialGC", TWO_CORES), "solve", "dots", "in");
        assertThat(solve.inputReader().lines()).hasSize(15).containsOnly("0");
    }

    @Test
    void aCaseLargerThanTheHeapIsOneLineAfterTheEarlierAnswers() throws Exception {
        String board = "1000000 1\n" + "1\n".repeat(1_000_001) + "11\n".repeat(1_000_000);
        Files.writeString(folder.resolve("in"), Texts.caseFile("dots-samples.in") + board);
        Process solve = start(java("-Xmx12m"), "solve", "dots", "in");
        assertThat(solve.inputReader().lines()).containsExactly("-5", "6", OUT_OF_MEMORY);
        assertThat(solve.waitFor()).isEqualTo(2);
    }

    @Test
    void otherThreadsThatFillTheHeapEndTheProcessWithOneLine() throws Exception {
        List<String> hoarding = java("-Xmx16m");
        hoarding.set(hoarding.size() - 1, Hoarding.class.getName());
        Process solve = start(hoarding, "solve", "dots");
        try {
            assertThat(solve.waitFor(1, TimeUnit.MINUTES)).isTrue();
            assertThat(solve.inputReader().lines()).containsExactly(OUT_OF_MEMORY);
            assertThat(solve.exitValue()).isEqualTo(2);
        } finally {
            solve.destroy();
        }
    }

    /** Runs the command line beside threads that fill the heap to the last byte, and give nothing back. */
    static final class Hoarding {
        private static final Object[] HOARDS = new Object[4];

        public static void main(String[] args) {
            for (int index = 0; index < HOARDS.length; index++) {
                int own = index;
                new Thread(() -> hoard(own)).start();
            }
            Main.main(args);
        }

        private static void hoard(int own) {
            while (Thread.getDefaultUncaughtExceptionHandler() == null) {
                Thread.onSpinWait();
            }
            while (true) {
                HOARDS[own] = new Object[] {HOARDS[own]};
            }
        }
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

    @Test
    void theVersionIsThatOfTheJar() throws Exception {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.IMPLEMENTATION_VERSION, "7.8.9");
        Path jar = folder.resolve("main.jar");
        try (JarOutputStream entries = new JarOutputStream(Files.newOutputStream(jar), manifest);
                InputStream main = Main.class.getResourceAsStream("Main.class")) {
            entries.putNextEntry(new JarEntry(Main.class.getName().replace('.', '/') + ".class"));
            main.transferTo(entries);
        }
        List<String> fromJar = java();
        int classPath = fromJar.indexOf("-cp") + 1;
        fromJar.set(classPath, jar + File.pathSeparator + fromJar.get(classPath));
        assertThat(start(fromJar, "--version").inputReader().lines()).containsExactly("gridgames 7.8.9");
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
        return command(program, arguments).start();
    }

    private ProcessBuilder command(List<String> program, String... arguments) {
        return new ProcessBuilder(
                        Stream.concat(program.stream(), Stream.of(arguments)).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true);
    }
}
