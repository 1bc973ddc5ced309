package dev.gridgames.bench;

import dev.gridgames.bench.command.Invocation;
import dev.gridgames.bench.command.Race;
import dev.gridgames.bench.command.Versus;
import dev.gridgames.bench.data.Archive;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.gate.Baseline;
import dev.gridgames.bench.maintain.Calibrate;
import dev.gridgames.bench.maintain.PlantedVerify;
import dev.gridgames.bench.maintain.Readme;
import dev.gridgames.bench.process.Child;
import dev.gridgames.bench.process.Home;
import dev.gridgames.bench.report.Comparison;
import dev.gridgames.bench.report.Output;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The commands of {@code gridgames-bench.jar}. */
@Command(
        name = "gridgames-bench",
        subcommands = {Versus.class, Race.class, PlantedVerify.class, Calibrate.class, Readme.class},
        versionProvider = Main.Version.class,
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        description = "Times, compares, gates and reports the solvers.")
public final class Main extends Invocation {
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"gridgames-bench " + Main.class.getPackage().getImplementationVersion()};
        }
    }

    private Main(Home home, List<String> arguments) {
        super(home, arguments);
    }

    /** Returns the exit status. {@link Launcher} calls this, and {@code cleanUp} is its part after an interrupt. */
    public static int run(Path project, Path scratch, Runnable cleanUp, PrintWriter errors, String[] args) {
        Thread onInterrupt = new Thread(() -> {
            Child.stopAll();
            cleanUp.run();
        });
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        try {
            return new CommandLine(new Main(new Home(project, scratch), List.of(args)))
                    .setErr(errors)
                    .setExpandAtFiles(false)
                    .setExecutionExceptionHandler((failure, command, parsed) -> {
                        Throwable cause = failure instanceof UncheckedIOException ? failure.getCause() : failure;
                        if (!(cause instanceof BenchException
                                || cause instanceof IOException
                                || cause instanceof InvalidPathException)) {
                            throw failure;
                        }
                        errors.println(cause instanceof FileSystemException ? cause : cause.getMessage());
                        return cause instanceof BenchException ending ? ending.status : BenchException.BAD_USAGE;
                    })
                    .execute(args);
        } finally {
            // Under Maven, the JVM may be a daemon's or an editor's, and live on.
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        }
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
        boolean isFolder = Files.isDirectory(run);
        Path folder = out.orElse(isFolder ? run : home.project().resolve("target/report"));
        Output.render(Archive.read(run), isFolder ? run : run.toAbsolutePath().getParent(), folder);
        System.out.println("Wrote report.html, report.md and results.csv in " + Disk.shown(folder));
    }

    @Command(
            description = "Compare two saved runs, unpaired, as Markdown.",
            footer = "%nExample: compare results/reference results/latest")
    void compare(
            @Parameters(paramLabel = "OLD") Path before,
            @Parameters(paramLabel = "NEW") Path after,
            @Option(
                            names = "--tolerance",
                            paramLabel = "PERCENT",
                            defaultValue = "10",
                            description = "Times this close are the same (default: 10).")
                    String tolerance)
            throws IOException {
        String markdown =
                Comparison.markdown(Archive.read(before), Archive.read(after), percent("--tolerance", tolerance));
        System.out.writeBytes(markdown.getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }

    @Command(description = "Make the current commit the gate's baseline.")
    void accept() throws IOException {
        System.out.println("Accepted " + Baseline.accept(home.project()).commit() + ". Commit results/baseline.json.");
    }
}
