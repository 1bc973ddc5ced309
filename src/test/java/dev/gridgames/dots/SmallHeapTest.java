package dev.gridgames.dots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.Limits;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs jobs in a JVM of their own, which exits at the first {@link OutOfMemoryError}, even one that is caught. */
class SmallHeapTest {
    private static final int SEARCHES = 8;

    @ParameterizedTest
    @ValueSource(strings = {"searches", "edges", "greedy"})
    void fitsTwentyFourMegabytes(String job) throws Exception {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx24m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        SmallHeapTest.class.getName(),
                        job)
                .redirectErrorStream(true)
                .start();
        assertThat(new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .endsWith("done");
        assertThat(child.waitFor()).isZero();
    }

    public static void main(String[] args) throws InterruptedException {
        if (args[0].equals("edges")) {
            Board board = DotsFamily.RANDOM.generate(1500, 1500, new SplittableRandom(1));
            int best = Dots.GAME.analyse(board).edges().stream()
                    .mapToInt(Analysis.EdgeMargin::margin)
                    .max()
                    .orElseThrow();
            System.out.print(best == Dots.GAME.solve(board) ? "done" : "wrong");
        } else if (args[0].equals("greedy")) {
            searchWithMoreThanTheHeap();
        } else {
            searchTogether();
        }
    }

    /** The search runs until it has had enough nodes to want a table of more than the heap. */
    private static void searchWithMoreThanTheHeap() {
        Limits greedy = Limits.DEFAULT.withThreads(64).withMemory(4000L << 20).withProgress(progress -> {
            if (progress.nodes() > 400_000) {
                Thread.currentThread().interrupt();
            }
        });
        try {
            Dots.GAME.within(greedy).solve(DotsFamily.EMPTY.generate(5, 5, new SplittableRandom(0)));
        } catch (CancellationException stopped) {
            System.out.print("done");
        }
    }

    /** Each search runs until it has had enough nodes to want a table of a third of the heap. */
    private static void searchTogether() throws InterruptedException {
        CountDownLatch grown = new CountDownLatch(SEARCHES);
        for (int search = 0; search < SEARCHES; search++) {
            boolean[] counted = {false};
            Dots game = Dots.GAME.within(Limits.DEFAULT.withThreads(2).withProgress(progress -> {
                if (progress.nodes() > 150_000 && !counted[0]) {
                    counted[0] = true;
                    grown.countDown();
                }
            }));
            Thread thread = new Thread(() -> game.solve(DotsFamily.EMPTY.generate(5, 5, new SplittableRandom(0))));
            thread.setDaemon(true);
            thread.start();
        }
        System.out.print(grown.await(1, TimeUnit.MINUTES) ? "done" : "a search died");
    }
}
