package dev.gridgames.bench.maintain;

import com.google.gson.Gson;
import dev.gridgames.bench.command.Invocation;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.gate.Trial;
import dev.gridgames.bench.plan.Catalogue;
import dev.gridgames.bench.plan.Planner;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.Heat;
import dev.gridgames.bench.run.Timer;
import dev.gridgames.suite.Roster;
import dev.gridgames.suite.Workload;
import java.io.IOException;
import java.util.ArrayList;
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
        try (Bench bench = main.bench("")) {
            List<Workload> workloads = Catalogue.read(main.home.project()).list(Workload.DEFAULT_LIST);
            Roster roster = bench.builds.packaged.roster(List.of());
            List<Timer> timers = new Planner(bench).all(workloads, roster, Pattern.compile(""), true);
            List<Heat> heats = new ArrayList<>();
            timers.forEach(timer -> heats.add(new Heat(List.of(timer), Heat.Forks.ORDINARY, 1, time -> true)));
            bench.time("each row once, to see which use one thread", heats);
            timers.removeIf(timer -> !timer.row.isLive());
            List<Calibration.Recorded> idle = record(bench, timers, "idle", pairs);
            BusyNeighbour neighbour = new BusyNeighbour();
            neighbour.start();
            List<Calibration.Recorded> busy = record(bench, timers, "busy", busyPairs);
            neighbour.stop();
            String json = new Gson().toJson(new Calibration(Disk.FORMAT, bench.host.machine(), idle, busy));
            Disk.write(main.home.project().resolve(Calibration.FILE), json.replace("{\"name\"", "\n{\"name\"") + "\n");
        }
        return 0;
    }

    private static List<Calibration.Recorded> record(Bench bench, List<Timer> timers, String load, int pairs) {
        List<Trial> trials = new ArrayList<>();
        List<Heat> heats = new ArrayList<>();
        for (Timer timer : timers) {
            Trial trial = Trial.of(timer, bench, bench.builds.packaged, 0);
            trials.add(trial);
            heats.add(new Heat(trial.sides(), trial.forks(), pairs, time -> true));
        }
        bench.time("identical code, " + load, heats);
        return trials.stream().map(Calibration.Recorded::of).toList();
    }
}
