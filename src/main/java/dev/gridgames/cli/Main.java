package dev.gridgames.cli;

import dev.gridgames.InputException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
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
        try {
            try {
                return dispatch(terminal, args);
            } finally {
                terminal.flush();
            }
        } catch (Terminal.ClosedPipe closed) {
            return closed.status();
        } catch (InputException bad) {
            terminal.warn(String.valueOf(bad.getMessage()));
        } catch (ParameterException bad) {
            List<String> near =
                    bad instanceof UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
            terminal.warn(
                    "gridgames: " + bad.getMessage() + (near.isEmpty() ? "." : ". Did you mean '" + near.get(0) + "'?")
                            + " See '" + bad.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        } catch (UsageException | IOException | UncheckedIOException failure) {
            terminal.warn("gridgames: " + failure.getMessage());
        } catch (InternalError mapFault) {
            terminal.warn("gridgames: the input shrank, or its disk failed, while it was being read");
        } catch (OutOfMemoryError full) {
            terminal.warn("gridgames: out of memory; give Java a larger heap, as in java -Xmx4g -jar");
        }
        return Command.BAD_USAGE_OR_INPUT;
    }

    private static int dispatch(Terminal terminal, String[] args) throws IOException {
        CommandSpec root = Command.spec(
                "gridgames",
                "Exact solvers for Dots and Boxes endgames (dots) and Even the Odds (parity).",
                "solve dots boards.txt");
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
