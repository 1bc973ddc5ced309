package dev.gridgames.cli;

import dev.gridgames.Cases;
import dev.gridgames.Game;
import dev.gridgames.InputException;
import dev.gridgames.Limits;
import dev.gridgames.OutOfTimeException;
import java.time.Duration;
import picocli.CommandLine.Model.OptionSpec;

/** The options of every command that may start a search. */
final class SearchOptions {
    private static final double NANOS_A_SECOND = 1e9;
    private static final int MEGABYTE_SHIFT = 20;

    private final OptionSpec seconds;
    private final OptionSpec threads;
    private final OptionSpec megabytes;

    SearchOptions(Command command) {
        seconds = command.option(
                "--time-limit", "SECONDS", Double.class, "The longest search of one case (default: 60; 0 for none).");
        threads = command.option("--threads", "N", Integer.class, "The threads of a search (default: every core).");
        megabytes = command.option(
                "--memory", "MB", Integer.class, "The most memory for a search's table (default: half the heap).");
    }

    /** Returns the game held to these options, and reporting its progress to the terminal. */
    Game<?, ?> limit(Game<?, ?> game, Terminal terminal) {
        Limits limits = Limits.DEFAULT.withProgress(terminal.progress);
        Double time = seconds.getValue();
        if (time != null) {
            require(time >= 0, seconds, "0 or more");
            limits = limits.withTimeLimit(Duration.ofNanos((long) Math.ceil(time * NANOS_A_SECOND)));
        }
        Integer count = threads.getValue();
        if (count != null) {
            require(count >= 1 && count <= Limits.MAX_THREADS, threads, "1 to " + Limits.MAX_THREADS);
            limits = limits.withThreads(count);
        }
        Integer size = megabytes.getValue();
        if (size != null) {
            require(size >= 1, megabytes, "at least 1");
            limits = limits.withMemory((long) size << MEGABYTE_SHIFT);
        }
        return game.within(limits);
    }

    static InputException error(Cases<?> cases, OutOfTimeException late) {
        return cases.error(late.getMessage() + "; --time-limit allows more");
    }

    private static void require(boolean holds, OptionSpec option, String expected) {
        if (!holds) {
            throw new UsageException("found " + option.longestName() + " "
                    + option.originalStringValues().get(0) + ", expected " + expected);
        }
    }
}
