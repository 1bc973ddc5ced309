package dev.gridgames.bench;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.data.SavedRun;
import dev.gridgames.bench.gate.Baseline;
import dev.gridgames.bench.gate.Calibration;
import dev.gridgames.bench.plan.Builds;
import dev.gridgames.bench.plan.Catalogue;
import dev.gridgames.bench.plan.Home;
import dev.gridgames.bench.plan.OuterMaven;
import dev.gridgames.bench.plan.Plan;
import dev.gridgames.bench.plan.Shell;
import dev.gridgames.bench.plan.Workload;
import dev.gridgames.bench.report.Comparison;
import dev.gridgames.bench.report.Figures;
import dev.gridgames.bench.report.Output;
import dev.gridgames.bench.report.Report;
import dev.gridgames.bench.run.Bench;
import dev.gridgames.bench.run.JmhArguments;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The commands of {@code gridgames-bench.jar}. */
@Command(
        name = "gridgames-bench",
        subcommands = {Versus.class, Race.class, Verify.class},
        versionProvider = Main.Version.class,
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        description = "Times, compares, gates and reports the solvers.")
public final class Main {
    final Home home;
    private final List<String> arguments;

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"gridgames-bench " + Main.class.getPackage().getImplementationVersion()};
        }
    }

    private Main(Home home, List<String> arguments) {
        this.home = home;
        this.arguments = arguments;
    }

    /** Returns the exit status. {@link Launcher} calls this. */
    public static int run(Path project, Path scratch, PrintWriter errors, String[] args) {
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
    }

    /** Returns the command that is running, as the user would type it again. */
    String commandLine() {
        return "java -jar " + Shell.quote(Home.shown(home.project().resolve("target/gridgames-bench.jar"))) + " "
                + Shell.join(arguments);
    }

    /** Returns the builds of a command that no Maven started. */
    Builds builds() throws IOException {
        return new Builds(home, new OuterMaven().command());
    }

    /** Writes what a contest measured, and prints it. */
    void publish(Bench bench, Run.Purpose purpose, Output output) throws IOException {
        SavedRun saved = new SavedRun(bench.finish(purpose, commandLine(), null), Optional.empty(), List.of());
        output.write(saved, bench.files());
        new Report(saved).conclude(output.folder());
    }

    /** Returns a label, with a number after it if it is taken. */
    static String unused(String label, Set<String> taken) {
        return Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? label : label + " #" + number)
                .filter(candidate -> !taken.contains(candidate))
                .findFirst()
                .orElseThrow();
    }

    static Duration seconds(String option, double seconds) {
        if (!(seconds > 0 && seconds < 1e7)) {
            throw new BenchException(option + " is " + seconds + ", expected a number of seconds above 0.");
        }
        return Duration.ofMillis((long) Math.ceil(1000 * seconds));
    }

    static double percent(String option, String text) {
        double percent = text.matches("\\d+(\\.\\d+)?%?") ? Double.parseDouble(text.replace("%", "")) : 0;
        // A bare 0.1 is likelier to mean 10% than a tolerance that no machine can resolve.
        if (percent < 1) {
            throw new BenchException(option + " is '" + text + "', expected a percentage of 1 or more, such as 10.");
        }
        return percent;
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
        Output.render(SavedRun.read(run), isFolder ? run : run.toAbsolutePath().getParent(), folder);
        System.out.println("Wrote report.html and report.md in " + Home.shown(folder));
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
                Comparison.markdown(SavedRun.read(before), SavedRun.read(after), percent("--tolerance", tolerance));
        System.out.writeBytes(markdown.getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }

    @Command(description = "Make the current commit the gate's baseline.")
    void accept() throws IOException {
        System.out.println("Accepted " + Baseline.accept(home.project()).commit() + ". Commit results/baseline.json.");
    }

    @Command(description = "Rewrite the tables in the README and the docs from the runs in results.")
    void readme() throws IOException {
        for (Map.Entry<Path, String> page : new Figures(home.project()).pages().entrySet()) {
            Disk.write(page.getKey(), page.getValue());
        }
    }

    @Command(description = "Measure the gate itself, on an idle machine, and write results/calibration.json.")
    void calibrate() throws IOException {
        JmhArguments none = new JmhArguments("");
        try (Bench bench = new Bench(home, none)) {
            Builds builds = builds();
            List<Workload> workloads = Catalogue.read(home.project()).list(Workload.DEFAULT_LIST);
            new Calibration(bench, builds, Plan.of(workloads, builds.packaged(), none.jvm(), Pattern.compile("")))
                    .run();
        }
    }
}
