package dev.gridgames.bench;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.RunInfo;
import dev.gridgames.bench.data.SavedRun;
import dev.gridgames.bench.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The {@code results} folder. A run's own folder appears whole or not at all, and a kept run is never replaced. */
final class Results {
    private static final String LATEST = "latest";

    private final Path root;
    private final String keepAs;

    /** {@code keepAs} is empty unless the run is to be kept. */
    Results(Path root, String keepAs) {
        this.root = root;
        this.keepAs = keepAs;
        if (keepAs.isEmpty()) {
            return;
        }
        if (!keepAs.matches("\\w[\\w.-]*") || keepAs.equalsIgnoreCase(LATEST)) {
            throw new BenchException(
                    "bench.save is '" + keepAs + "', expected letters, digits, dots and dashes, and not 'latest'");
        }
        if (Files.exists(root.resolve(keepAs))) {
            throw new BenchException("results/" + keepAs + " exists. Choose another name, or delete it first.");
        }
    }

    /** Writes a run and its reports, and returns the text for the console. */
    String publish(String jmhJson, RunInfo info, GateResult gate) throws IOException {
        Path staging = root.resolve(".staging");
        Disk.deleteTree(staging);
        Path run = staging.resolve(LATEST);
        Disk.write(run.resolve(SavedRun.JMH), jmhJson);
        Disk.writeJson(run.resolve(SavedRun.INFO), info);
        Disk.writeJson(run.resolve(SavedRun.GATE), gate);
        Report report = new Report(SavedRun.read(run));
        report.write(run);
        if (!keepAs.isEmpty()) {
            Disk.copyTree(run, staging.resolve(keepAs));
            Files.move(staging.resolve(keepAs), root.resolve(keepAs));
        }
        if (Files.exists(root.resolve(LATEST))) {
            Files.move(root.resolve(LATEST), staging.resolve(".previous"));
        }
        Files.move(run, root.resolve(LATEST));
        Disk.deleteTree(staging);
        return report.console();
    }
}
