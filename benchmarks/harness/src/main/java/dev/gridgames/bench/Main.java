package dev.gridgames.bench;

import dev.gridgames.bench.command.Invocation;
import dev.gridgames.bench.command.Verify;
import dev.gridgames.bench.command.Versus;
import dev.gridgames.bench.data.Archive;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.gate.Accepted;
import dev.gridgames.bench.maintain.Calibrate;
import dev.gridgames.bench.process.Home;
import dev.gridgames.bench.process.Project;
import dev.gridgames.bench.report.Comparison;
import dev.gridgames.bench.report.Output;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The commands of a project's launcher: the jar that the plugin writes, which holds the harness and a {@link Project}. */
@Command(
        name = "bench",
        subcommands = {Versus.class, Verify.class, Calibrate.class},
        versionProvider = Main.Version.class,
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        description = "Times, compares, gates and reports a project's benchmarks.")
public final class Main extends Invocation {
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"bench " + Main.class.getPackage().getImplementationVersion()};
        }
    }

    private Main(Home home, List<String> arguments) throws IOException {
        super(home, arguments);
    }

    public static void main(String[] args) throws IOException, URISyntaxException {
        Path launcher = Path.of(
                Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        System.exit(Home.during(
                launcher.getParent().getParent(),
                Project.in(launcher),
                home -> new Main(home, List.of(args)).execute(args)));
    }

    private int execute(String[] args) {
        CommandLine commands = new CommandLine(this);
        suites.commands().forEach(commands::addSubcommand);
        return commands.setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    BenchException ending = asEnding(failure).orElseThrow(() -> failure);
                    command.getErr().println(ending.getMessage());
                    return ending.status;
                })
                .execute(args);
    }

    @Command(description = "Draw the report of a saved run again.", footer = "%nExample: render results/latest")
    void render(
            @Parameters(paramLabel = "RUN", description = "A saved run's folder, or any JMH JSON file.") Path run,
            @Option(
                            names = "--out",
                            paramLabel = "FOLDER",
                            description = "Default: the run's own folder; target/report for a file.")
                    Optional<Path> out)
            throws IOException {
        boolean isFolder = Files.isDirectory(run);
        Path folder = out.orElse(isFolder ? run : home.top().resolve("target/report"));
        Output.render(
                Archive.read(run, suites),
                home.project().name(),
                isFolder ? run : run.toAbsolutePath().getParent(),
                folder);
        System.out.println("Wrote report.html, report.md and results.csv in " + Disk.shown(folder));
    }

    @Command(
            description = "Compare two saved runs, unpaired, as Markdown.",
            footer = "%nExample: compare results/earlier results/latest")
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
        String markdown = Comparison.markdown(
                Archive.read(before, suites), Archive.read(after, suites), percent("--tolerance", tolerance));
        System.out.writeBytes(markdown.getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }

    @Command(
            description = "Make the current commit the gate's baseline.",
            footer = "%nExample: accept --reason 'The new check is worth 8%%'")
    void accept(
            @Option(
                            names = "--reason",
                            paramLabel = "TEXT",
                            defaultValue = "",
                            description = "Why, for the reviewer. Default: the commit's subject.")
                    String reason)
            throws IOException {
        Path latest = home.top().resolve(Verify.LATEST).resolve(Archive.GATE);
        Accepted accepted = Accepted.accept(
                home, reason, Files.exists(latest) ? Optional.of(Archive.gate(latest)) : Optional.empty());
        System.out.println(
                accepted.slower() == null
                        ? "The gate's last run did not compare this code, so it is not known which rows are slower."
                        : "The gate's last run found "
                                + Numbers.count(accepted.slower().size(), "row") + " slower.");
        System.out.println("Accepted " + accepted.commit() + ". Commit " + Accepted.FILE + ".");
    }
}
