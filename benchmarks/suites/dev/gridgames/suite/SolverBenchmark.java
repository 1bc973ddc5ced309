package dev.gridgames.suite;

import dev.gridgames.Cases;
import dev.gridgames.Game;
import dev.gridgames.NamedSolver;
import dev.gridgames.Position;
import dev.gridgames.Solver;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.infra.Blackhole;

/** Times one solver through the public API alone, so that it links against other revisions too. */
public abstract class SolverBenchmark<P extends Position, A> extends PoolBenchmark<P> {
    private Game<P, A> game;
    private Solver<P, A> timed;
    private byte[] text;

    /** Loads the workload, and fails unless every answer is right. */
    protected final void prepare(Game<P, A> game, NamedSolver<P, A> solver, String workload, boolean fromText)
            throws IOException {
        this.game = game;
        this.timed = solver;
        fill(game, workload);
        for (P position : pool) {
            Answers.confirm(game, solver, position);
        }
        if (fromText) {
            String file = System.getProperty(Workload.FILE_PROPERTY);
            text = file == null ? Workload.text(game, pool) : Files.readAllBytes(Path.of(file));
            List<P> readBack = new ArrayList<>();
            try (Cases<P> cases = cases()) {
                cases.forEachRemaining(readBack::add);
            }
            if (!readBack.equals(pool)) {
                throw new IllegalStateException("the text does not read back as its positions");
            }
        }
    }

    /** From a position to its answer. */
    @Benchmark
    public void solve(Blackhole sink) {
        for (int solved = 0; solved < batch; solved++) {
            sink.consume(timed.solve(next()));
        }
    }

    /** From the whole pool's text to its lines of output. */
    @Benchmark
    public void textToAnswer(Blackhole sink) throws IOException {
        try (Cases<P> cases = cases()) {
            while (cases.hasNext()) {
                sink.consume(game.format(timed.solve(cases.next())));
            }
        }
    }

    /** From the whole pool's text to its positions. */
    @Benchmark
    public void textToPosition(Blackhole sink) throws IOException {
        try (Cases<P> cases = cases()) {
            while (cases.hasNext()) {
                sink.consume(cases.next());
            }
        }
    }

    protected static boolean readsText(String benchmark) {
        return !benchmark.endsWith(".solve");
    }

    private Cases<P> cases() {
        return game.read(new ByteArrayInputStream(text), "workload");
    }
}
