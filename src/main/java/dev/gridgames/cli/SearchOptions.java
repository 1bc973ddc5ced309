package dev.gridgames.cli;

import dev.gridgames.Cases;
import dev.gridgames.Game;
import dev.gridgames.InputException;
import dev.gridgames.Limits;
import dev.gridgames.OutOfTimeException;
import java.time.Duration;

/** The options of every command that may start a search. */
final class SearchOptions {
    private static final double NANOS_A_SECOND = 1e9;
    private static final int MEGABYTE_SHIFT = 20;

    private final Argument seconds;
    private final Argument threads;
    private final Argument megabytes;

    SearchOptions(Command command) {
        seconds =
                command.option("--time-limit", "SECONDS", "The longest search of one case (default: 60; 0 for none).");
        threads = command.option("--threads", "N", "The threads of a search (default: every core).");
        megabytes = command.option("--memory", "MB", "The most memory for a search's table (default: half the heap).");
    }

    /** Returns the game held to these options, and reporting its progress to the terminal. */
    Game<?, ?> limit(Game<?, ?> game, Terminal terminal) {
        Limits limits = Limits.DEFAULT.withProgress(terminal.progress);
        if (seconds.isSet()) {
            limits = limits.withTimeLimit(Duration.ofNanos((long) Math.ceil(seconds.notNegative() * NANOS_A_SECOND)));
        }
        if (threads.isSet()) {
            limits = limits.withThreads((int) threads.whole(1, 1, Limits.MAX_THREADS));
        }
        if (megabytes.isSet()) {
            limits = limits.withMemory(megabytes.whole(1, 1, Integer.MAX_VALUE) << MEGABYTE_SHIFT);
        }
        return game.within(limits);
    }

    static InputException error(Cases<?> cases, OutOfTimeException late) {
        return cases.error(late.getMessage() + "; --time-limit allows more");
    }
}
