package dev.gridgames.cli;

import dev.gridgames.InputException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a command, and turns every failure into one line and an exit status. */
public final class Main implements Thread.UncaughtExceptionHandler {
    private final Terminal terminal;
    private final Runtime runtime = Runtime.getRuntime();

    /** Rehearses the handler's steps, since a full heap has no room to load the classes that they need. */
    private Main(Terminal terminal) {
        this.terminal = terminal;
        isOutOfMemory(new Error());
        terminal.flushErrors();
        runtime.removeShutdownHook(Thread.currentThread());
    }

    public static void main(String[] args) {
        Terminal terminal = new Terminal(
                new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out), System.err);
        Thread.setDefaultUncaughtExceptionHandler(new Main(terminal));
        System.exit(run(terminal, args));
    }

    /** Ends the process if any thread runs out of memory. Any other failure that gets here is a bug. */
    @Override
    public synchronized void uncaughtException(Thread thread, Throwable failure) {
        if (isOutOfMemory(failure)) {
            try {
                terminal.closeOutOfMemory();
            } finally {
                runtime.halt(Command.BAD_USAGE_OR_INPUT);
            }
        }
        failure.printStackTrace();
    }

    private static boolean isOutOfMemory(@Nullable Throwable failure) {
        return failure != null && (isOutOfMemory(failure.getCause()) || failure instanceof OutOfMemoryError);
    }

    static int run(Terminal terminal, String... args) {
        // As a resource, the terminal is flushed before any message, and a failure to flush hides no other failure.
        try (terminal) {
            return dispatch(terminal, args);
        } catch (Terminal.ClosedPipe
                | InputException
                | UsageException
                | IOException
                | UncheckedIOException
                | InternalError first) {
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
        if (failure instanceof InternalError) {
            return "gridgames: the input shrank, or its disk failed, while it was being read";
        }
        return "gridgames: " + failure.getMessage();
    }

    private static int dispatch(Terminal terminal, String[] args) throws IOException {
        List<Command> commands = List.of(
                new SolveCommand(),
                new SolversCommand(),
                new CheckCommand(),
                new GenerateCommand(),
                new ExplainCommand());
        String first = args.length == 0 ? "" : args[0];
        for (Command command : commands) {
            if (command.name.equals(first)) {
                return command.parseAndRun(Arrays.copyOfRange(args, 1, args.length), terminal);
            }
        }
        List<String> names = commands.stream().map(command -> command.name).toList();
        switch (first) {
            case "-h", "--help" -> terminal.print(help(commands));
            case "-V", "--version" ->
                terminal.println("gridgames "
                        + Objects.requireNonNullElse(
                                Main.class.getPackage().getImplementationVersion(), "(not built as a jar)"));
            case "" ->
                throw new UsageException(
                        "Missing a command: " + String.join(", ", names) + ". See 'gridgames --help'.");
            default -> throw Names.unknown("command", first, names);
        }
        return Command.DONE;
    }

    private static String help(List<Command> commands) {
        StringBuilder help = new StringBuilder(
                "Usage: gridgames COMMAND\nExact solvers for Dots and Boxes (dots) and Even the Odds (parity).\n\n");
        commands.forEach(command -> help.append(Command.entry(command.name, command.description)));
        return help
                + Command.entry("-h, --help", "Show this help, or after a command its own.")
                + Command.entry("-V, --version", "Show the version.")
                + Command.exampleOf("solve dots boards.txt");
    }
}
