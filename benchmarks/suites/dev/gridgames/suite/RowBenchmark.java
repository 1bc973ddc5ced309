package dev.gridgames.suite;

import dev.gridgames.Position;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** The benchmark behind every row that the harness times in a JVM. Run by hand, it times a reader and its solver. */
public class RowBenchmark extends Settings {
    public static final String CASES = "cases.txt";
    public static final String ANSWERS = "answers.txt";

    /** The system property that names a folder of cases and answers, so that every contender reads the same bytes. */
    public static final String FOLDER = "gridgames.folder";

    /** What one operation does. */
    public enum Task {
        /** Solves one position of the pool. */
        SOLVE,
        /** Solves every position. */
        SOLVE_ALL,
        /** Goes from the whole text to its positions. */
        READ,
        /** Goes from the whole text to its lines of output. */
        TEXT
    }

    @Param("dots/random-20x20")
    public String workload;

    @Param("TEXT")
    public Task task;

    @Param("-")
    public String solver;

    @Param("1")
    public double slowdown;

    @Setup
    public void setUp() throws IOException, ReflectiveOperationException {
        String[] gameAndShape = workload.split("/", 2);
        Suite<?, ?> suite = Suites.of(gameAndShape[0]).orElseThrow();
        String folder = System.getProperty(FOLDER);
        operation = folder == null ? generated(suite, gameAndShape[1]) : stored(suite, folder);
        if (slowdown != 1) {
            operation = new Slowed(operation, slowdown);
        }
    }

    @Setup(Level.Iteration)
    public void resume() {
        operation.resume();
    }

    @Benchmark
    public void run(Blackhole sink) throws IOException {
        operation.run(sink);
    }

    private <P extends Position> Operation generated(Suite<P, ?> suite, String shape) throws IOException {
        List<P> pool = generate(suite, shape);
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (P position : pool) {
            suite.game.write(position, text);
        }
        return Operation.reading(suite.game, text.toByteArray(), answers(suite, pool), task == Task.TEXT);
    }

    private <P extends Position, A> Operation stored(Suite<P, A> suite, String folder)
            throws IOException, ReflectiveOperationException {
        Path cases = Path.of(folder, CASES);
        List<String> answers = Files.readAllLines(Path.of(folder, ANSWERS));
        if (task == Task.READ || task == Task.TEXT) {
            return Operation.reading(suite.game, Files.readAllBytes(cases), answers, task == Task.TEXT);
        }
        boolean allAtOnce = task == Task.SOLVE_ALL;
        return solver.equals(suite.yardstick)
                ? new Rotation<>(suite.read(cases), allAtOnce, suite::runYardstick)
                : Operation.solving(suite.game, suite.solver(solver), suite.read(cases), answers, allAtOnce);
    }
}
