package dev.gridgames.bench.maintain;

import com.google.gson.Gson;
import dev.gridgames.bench.command.Invocation;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.gate.Trial;
import dev.gridgames.bench.plan.Catalogue;
import dev.gridgames.bench.plan.Planner;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.Heat;
import dev.gridgames.bench.run.JmhArguments;
import dev.gridgames.bench.run.Timer;
import dev.gridgames.suite.Workload;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "calibrate",
        description = "For maintainers: record the gate's noise, on an idle machine, in results/calibration.json.")
public final class Calibrate implements Callable<Integer> {
    @ParentCommand
    Invocation main;

    @Option(names = "--pairs", description = "The pairs to record of each row while idle. Default: 10.")
    int pairs = 10;

    @Option(
            names = "--busy-pairs",
            description = "The pairs to record of each row beside a busy neighbour. Default: 6.")
    int busyPairs = 6;

    @Override
    public Integer call() throws IOException {
        try (Bench bench = new Bench(main.home, new JmhArguments(""))) {
            Build build = main.builds().packaged;
            List<Workload> workloads = Catalogue.read(main.home.project()).list(Workload.DEFAULT_LIST);
            List<Timer> timers =
                    new Planner(bench, build).all(workloads, build.roster(List.of()), Pattern.compile(""), true);
            bench.run(
                    "Finding the rows that use one thread",
                    timers.stream()
                            .map(timer -> Heat.ranking(List.of(timer), 1, Duration.ZERO))
                            .toList());
            List<Calibration.Recorded> idle = record(bench, build, timers, "idle", pairs);
            BusyNeighbour neighbour = new BusyNeighbour();
            neighbour.start();
            List<Calibration.Recorded> busy = record(bench, build, timers, "busy", busyPairs);
            neighbour.stop();
            Disk.write(
                    main.home.project().resolve(Calibration.FILE),
                    new Gson()
                                    .toJson(new Calibration(Disk.FORMAT, bench.host.machine(), idle, busy))
                                    .replace("{\"name\"", "\n{\"name\"")
                            + "\n");
        }
        return 0;
    }

    private static List<Calibration.Recorded> record(
            Bench bench, Build build, List<Timer> timers, String load, int pairs) {
        List<Trial> trials = timers.stream()
                .filter(timer -> pairs > 0 && timer.row().isLive())
                .map(timer -> Trial.of(timer, build, build, 0, bench.host))
                .toList();
        bench.run(
                "Recording identical code, " + load,
                trials.stream()
                        .map(trial -> new Heat(
                                List.of(trial.baseline(), trial.current()),
                                trial.forks(),
                                pairs,
                                Duration.ZERO,
                                () -> true))
                        .toList());
        return trials.stream().map(Calibration.Recorded::of).toList();
    }
}
