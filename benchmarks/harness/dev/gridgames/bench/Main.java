package dev.gridgames.bench;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.SavedRun;
import dev.gridgames.bench.gate.Baseline;
import dev.gridgames.bench.gate.Calibration;
import dev.gridgames.bench.report.Comparison;
import dev.gridgames.bench.report.Headline;
import dev.gridgames.bench.report.Report;
import dev.gridgames.bench.run.Exclusive;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The commands of {@code gridgames-bench.jar}, to be run from the top of the project. */
@Command(name = "gridgames-bench", subcommands = Verify.class, description = "Runs, gates and reports the benchmarks.")
public final class Main {
    static final Path PROJECT = Path.of("").toAbsolutePath();

    private static final int BAD_USAGE_OR_INPUT = 2;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] args) throws IOException {
        int status = run(args);
        // Under Maven a file carries the failure to the next plugin: see pom.xml.
        String marker = System.getProperty("gridgames.failureMarker");
        if (marker == null) {
            System.exit(status);
        } else if (status == 0) {
            Files.deleteIfExists(Path.of(marker));
        } else {
            Files.writeString(Path.of(marker), "");
        }
    }

    private static int run(String[] args) {
        return new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (!(failure instanceof BenchException || failure instanceof IOException)) {
                        throw failure;
                    }
                    command.getErr().println(failure instanceof FileSystemException ? failure : failure.getMessage());
                    return BAD_USAGE_OR_INPUT;
                })
                .execute(args);
    }

    @Command(description = "Draw the report of a saved run again.", footer = "%nExample: render results/reference")
    void render(
            @Parameters(paramLabel = "RUN", description = "A saved run's folder, or any JMH JSON file.") Path run,
            @Option(
                            names = "--out",
                            paramLabel = "FOLDER",
                            description = "Default: the run's own folder; target/report for a file.")
                    Optional<Path> out)
            throws IOException {
        Path folder = out.orElse(Files.isDirectory(run) ? run : Path.of("target/report"));
        new Report(SavedRun.read(run)).write(folder);
        System.out.println("Wrote report.html and report.md in " + folder);
    }

    @Command(
            description = "Compare two saved runs, unpaired, as Markdown.",
            footer = "%nExample: compare results/jdk17 results/jdk25")
    void compare(@Parameters(paramLabel = "OLD") Path before, @Parameters(paramLabel = "NEW") Path after)
            throws IOException {
        System.out.writeBytes(
                Comparison.markdown(SavedRun.read(before), SavedRun.read(after)).getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }

    @Command(description = "Make the current commit the gate's baseline.")
    void accept() throws IOException {
        System.out.println("Accepted " + Baseline.accept(PROJECT).commit() + ". Commit results/baseline.json.");
    }

    @Command(description = "Rewrite the README's table and chart from results/reference.")
    void readme() throws IOException {
        Headline.update(PROJECT);
    }

    @Command(description = "Measure the gate itself, on an idle machine, and write results/calibration.json.")
    void calibrate() throws Exception {
        Exclusive.call(() -> {
            new Calibration(PROJECT).run();
            return true;
        });
    }
}
