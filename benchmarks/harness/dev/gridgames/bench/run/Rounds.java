package dev.gridgames.bench.run;

import dev.gridgames.bench.data.Case;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.options.Options;

/** Times cases one fork each a round, in a new order every round, so that drift hits all alike. */
public final class Rounds {
    private static final int FORKS_BETWEEN_LOAD_SAMPLES = 12;

    private final Host host;
    private final Options options;
    private final Path suites;
    private final Optional<Path> input;
    private final Map<Case, Map<String, List<BenchmarkResult>>> forksByMode = new LinkedHashMap<>();
    private final Map<Case, String> crashes = new LinkedHashMap<>();

    public Rounds(Host host, Options options, Path suites, Optional<Path> input) {
        this.host = host;
        this.options = options;
        this.suites = suites;
        this.input = input;
    }

    public void run(List<Case> cases, int rounds) {
        cases.forEach(timed -> forksByMode.put(timed, new LinkedHashMap<>()));
        List<Case> order = new ArrayList<>(cases);
        int total = rounds * cases.size();
        int done = 0;
        long start = System.nanoTime();
        for (int round = 0; round < rounds; round++) {
            Collections.shuffle(order);
            for (Case timed : order) {
                if (!crashes.containsKey(timed)) {
                    fork(timed);
                }
                if (done++ % FORKS_BETWEEN_LOAD_SAMPLES == 0) {
                    host.sampleLoad();
                }
                long left = (System.nanoTime() - start) / done * (total - done) / 1_000_000_000;
                System.out.printf(
                        Locale.ROOT, "[%3d/%d, %d:%02d left] %s%n", done, total, left / 60, left % 60, timed.name());
            }
        }
    }

    /** Returns each case's forks as one result, in the order that the cases were given. */
    public List<RunResult> results() {
        return forksByMode.values().stream()
                .flatMap(modes -> modes.values().stream())
                .map(forks -> new RunResult(forks.get(0).getParams(), forks))
                .toList();
    }

    public List<String> crashes() {
        return crashes.entrySet().stream()
                .map(crash -> crash.getKey().name() + " crashed: " + crash.getValue())
                .toList();
    }

    private void fork(Case timed) {
        try {
            for (RunResult result : Jmh.fork(timed, options, List.of(suites), input)) {
                forksByMode
                        .get(timed)
                        .computeIfAbsent(result.getParams().getMode().shortLabel(), mode -> new ArrayList<>())
                        .addAll(result.getBenchmarkResults());
            }
        } catch (Jmh.Crash crash) {
            crashes.put(timed, crash.getMessage());
        }
    }
}
