package dev.gridgames.cli;

import dev.gridgames.InputException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a command, and turns every failure into one line and an exit status. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Nothing here takes a date, a time or SQL, and picocli would load converters for them all.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        System.setProperty("picocli.disable.closures", "true");
        Terminal terminal = new Terminal(
                new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out), System.err);
        System.exit(run(terminal, args));
    }

    static int run(Terminal terminal, String... args) {
        // As a resource, the terminal is flushed before any message, and a failure to flush hides no other failure.
        try (terminal) {
            return dispatch(terminal, args);
        } catch (Terminal.ClosedPipe
                | InputException
                | ParameterException
                | UsageException
                | IOException
                | UncheckedIOException
                | InternalError
                | OutOfMemoryError first) {
            List<Throwable> failures = new ArrayList<>(List.of(first.getSuppressed()));
            failures.add(0, first);
            failures.removeIf(Terminal.ClosedPipe.class::isInstance);
            failures.stream().map(Main::describe).distinct().forEach(terminal::warn);
            return failures.isEmpty() ? Command.DONE : Command.BAD_USAGE_OR_INPUT;
        }
    }

    private static String describe(Throwable failure) {
        if (failure instanceof InputException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof ParameterException bad) {
            List<String> near =
                    bad instanceof UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
            return "gridgames: " + bad.getMessage() + (near.isEmpty() ? "." : ". Did you mean '" + near.get(0) + "'?")
                    + " See '" + bad.getCommandLine().getCommandSpec().qualifiedName() + " --help'.";
        }
        if (failure instanceof InternalError) {
            return "gridgames: the input shrank, or its disk failed, while it was being read";
        }
        if (failure instanceof OutOfMemoryError) {
            return "gridgames: out of memory; give Java a larger heap, as in java -Xmx4g -jar";
        }
        return "gridgames: " + failure.getMessage();
    }

    private static int dispatch(Terminal terminal, String[] args) throws IOException {
        CommandSpec root = Command.spec(
                "gridgames",
                "Exact solvers for Dots and Boxes (dots) and Even the Odds (parity).",
                "solve dots boards.txt");
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
        CommandLine parser = new CommandLine(root);
        List<Command> commands = List.of(
                new SolveCommand(),
                new SolversCommand(),
                new CheckCommand(),
                new GenerateCommand(),
                new ExplainCommand());
        for (Command command : commands) {
            parser.addSubcommand(command.spec);
        }
        ParseResult parsed = parser.setExpandAtFiles(false).parseArgs(args);
        if (parsed.isUsageHelpRequested()) {
            terminal.print(parser.getUsageMessage(Ansi.OFF));
            return Command.DONE;
        }
        if (parsed.isVersionHelpRequested()) {
            String version = Main.class.getPackage().getImplementationVersion();
            terminal.println("gridgames " + Objects.requireNonNullElse(version, "(not built as a jar)"));
            return Command.DONE;
        }
        for (Command command : commands) {
            if (parsed.hasSubcommand() && parsed.subcommand().commandSpec().equals(command.spec)) {
                if (!parsed.subcommand().isUsageHelpRequested()) {
                    return command.run(terminal);
                }
                terminal.print(command.spec.commandLine().getUsageMessage(Ansi.OFF) + command.moreHelp());
                return Command.DONE;
            }
        }
        throw new ParameterException(
                parser,
                "Missing a command: " + String.join(", ", root.subcommands().keySet()));
    }
}
