package dev.gridgames.bench.maintain;

import dev.gridgames.bench.command.Verify;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.plan.Catalogue;
import dev.gridgames.bench.process.Shell;
import dev.gridgames.bench.run.Bench;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Adds {@code -Dbench.plant} to {@code mvn verify}. */
@Command(name = "verify", description = "Time the benchmarks, run the gate and write the report, as mvn verify does.")
public final class PlantedVerify extends Verify {
    private static final double FACTOR = 1.5;

    @Option(names = "--plant")
    String plant = "";

    /** {@code benchmarks/plants.toml}. */
    public record Plants(Map<String, String> plants) {}

    @Override
    protected void beforeTiming(Bench bench) throws IOException {
        if (plant.isEmpty()) {
            return;
        }
        Map<String, String> plants =
                Catalogue.parse(bench.home.project().resolve("benchmarks/plants.toml"), Plants.class).plants;
        String rows = plant.equals("all") ? String.join("|", plants.values()) : plants.get(plant);
        BenchException.require(
                rows != null, "bench.plant is '" + plant + "', expected all or one of " + plants.keySet());
        Pattern slowed = Pattern.compile(rows);
        bench.timers.forEach(
                timer -> timer.handicap = slowed.matcher(timer.row.name()).find() ? FACTOR : 1);
        bench.run.notes.add("The times of some rows were multiplied by " + FACTOR + " on purpose, by bench.plant.");
    }

    @Override
    protected String command(String rows) {
        return super.command(rows) + Shell.property("bench.plant", plant);
    }
}
