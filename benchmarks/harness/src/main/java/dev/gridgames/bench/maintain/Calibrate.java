package dev.gridgames.bench.maintain;

import com.google.gson.Gson;
import dev.gridgames.bench.command.Invocation;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.gate.Trial;
import dev.gridgames.bench.plan.Rows;
import dev.gridgames.bench.plan.Suites;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.Timer;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "calibrate", description = "Record the gate's noise, on an idle machine, in results/calibration.json.")
public final class Calibrate implements Callable<Integer> {
    @ParentCommand
    Invocation main;

    @Option(names = "--pairs", description = "The pairs to record of each row while idle. Default: 12.")
    int pairs = 12;

    @Option(
            names = "--busy-pairs",
            description = "The pairs to record of each row beside a busy neighbour. Default: 4.")
    int busyPairs = 4;

    @Override
    public Integer call() throws IOException {
        try (Bench bench = new Bench(main.home, "")) {
            List<Timer> timers = Rows.select(bench, main.suites, new Suites.Selection(false, "", name -> true, true));
            timers.removeIf(timer -> !timer.row.isLive());
            List<Calibration.Recorded> idle = record(bench, timers, "idle", pairs);
            BusyNeighbour neighbour = new BusyNeighbour();
            neighbour.start();
            List<Calibration.Recorded> busy = record(bench, timers, "busy", busyPairs);
            neighbour.stop();
            String json = new Gson().toJson(new Calibration(Disk.FORMAT, bench.machine.description(), idle, busy));
            Disk.write(main.home.top().resolve(Calibration.FILE), json.replace("{\"name\"", "\n{\"name\"") + "\n");
        }
        return 0;
    }

    private static List<Calibration.Recorded> record(Bench bench, List<Timer> timers, String load, int pairs)
            throws IOException {
        Build build = bench.builds.workingTree();
        List<Trial> trials = timers.stream()
                .map(timer -> new Trial(timer.on(build), build, 0, pairs))
                .toList();
        bench.time(
                "identical code, " + load,
                trials.stream().map(trial -> trial.lineup).toList());
        return trials.stream()
                .filter(trial -> trial.current.row.isTimed() && trial.baseline.row.isTimed())
                .map(Calibration.Recorded::of)
                .toList();
    }
}
