package dev.gridgames.bench.maintain;

import dev.gridgames.bench.command.Verify;
import dev.gridgames.bench.process.Shell;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.Timer;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Adds {@code -Dbench.plant} to {@code mvn verify}. */
@Command(name = "verify", description = "Time the benchmarks, run the gate and write the report, as mvn verify does.")
public final class PlantedVerify extends Verify {
    @Option(names = "--plant")
    String plant = "";

    @Override
    protected void beforeTiming(Bench bench) throws IOException {
        for (Plant each : Plant.named(main.home.project(), plant)) {
            for (Timer timer : bench.timers) {
                if (each.slows(timer)) {
                    timer.handicap = Plant.FACTOR;
                    bench.notes.add("The times of some rows were multiplied by " + Plant.FACTOR
                            + " on purpose, by bench.plant.");
                }
            }
        }
    }

    @Override
    protected String command(String rows) {
        return super.command(rows) + Shell.property("bench.plant", plant);
    }
}
