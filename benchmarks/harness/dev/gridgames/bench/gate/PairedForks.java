package dev.gridgames.bench.gate;

import dev.gridgames.Game;
import dev.gridgames.Position;
import dev.gridgames.bench.data.Case;
import dev.gridgames.bench.data.JmhJson;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.run.Jmh;
import dev.gridgames.suite.SolverNames;
import dev.gridgames.suite.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Times two builds in neighbouring forks, in random order, on input bytes that the current revision wrote once. */
final class PairedForks implements Pair.Source {
    private static final Options SHORT_ITERATIONS = new OptionsBuilder()
            .warmupIterations(4)
            .warmupTime(TimeValue.milliseconds(100))
            .measurementIterations(6)
            .measurementTime(TimeValue.milliseconds(50))
            .build();

    private final Build baseline;
    private final Build current;
    private final Path folder;
    private final Map<String, Case> cases = new HashMap<>();

    PairedForks(Build baseline, Build current, List<Case> gated, Path folder) throws IOException {
        this.baseline = baseline;
        this.current = current;
        this.folder = folder;
        for (Game<?, ?> game : SolverNames.GAMES) {
            for (Case timed : gated) {
                if (timed.game().equals(game.id())) {
                    cases.put(timed.name(), timed);
                    writeInput(game, timed);
                }
            }
        }
    }

    @Override
    public Pair measure(String benchmark) throws Jmh.Crash {
        Case timed = cases.get(benchmark);
        boolean baselineFirst = ThreadLocalRandom.current().nextBoolean();
        Row first = fork(timed, baselineFirst);
        Row second = fork(timed, !baselineFirst);
        Row before = baselineFirst ? first : second;
        Row after = baselineFirst ? second : first;
        Pair pair = new Pair(
                best(before),
                best(after),
                before.bytes().orElse(0),
                after.bytes().orElse(0));
        System.out.printf(Locale.ROOT, "[gate] %.3f %s%n", pair.ratio(), benchmark);
        return pair;
    }

    private Row fork(Case timed, boolean ofBaseline) throws Jmh.Crash {
        try {
            List<Path> classPath = (ofBaseline ? baseline : current).classPath();
            String json = Jmh.json(Jmh.fork(timed, SHORT_ITERATIONS, classPath, Optional.of(input(timed))));
            return JmhJson.parse(json, timed.name()).get(0);
        } catch (Jmh.Crash crash) {
            throw new Jmh.Crash((ofBaseline ? "the baseline" : "the current code") + " crashed: " + crash.getMessage());
        }
    }

    /** Other programs only ever add time, so a fork's best iteration is its steadiest figure. */
    private static double best(Row fork) {
        return Arrays.stream(fork.forks().get(0)).map(fork::nanos).min().orElseThrow();
    }

    private <P extends Position> void writeInput(Game<P, ?> game, Case timed) throws IOException {
        if (!Files.exists(input(timed))) {
            Files.write(
                    input(timed),
                    Workload.text(game, Workload.parse(timed.workload()).positions(game)));
        }
    }

    private Path input(Case timed) {
        return folder.resolve(timed.game() + "-" + timed.workload() + ".txt");
    }
}
