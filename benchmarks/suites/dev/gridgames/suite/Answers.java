package dev.gridgames.suite;

import dev.gridgames.Game;
import dev.gridgames.Position;
import dev.gridgames.RefusedException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Keeps a wrong answer from being timed. An answer's <em>verdict</em> is its first word, and a play may follow it. */
final class Answers {
    /** Stands for the answer to a position that none of our solvers takes. */
    static final String UNKNOWN = "?";

    private Answers() {}

    /** Throws {@link Failure} unless a solver answers one position rightly. */
    static <P extends Position, A> void confirm(
            Game<P, A> game, Function<P, A> solver, P position, int count, List<String> answers) {
        int index = count % answers.size();
        String line;
        try {
            line = game.format(solver.apply(position));
        } catch (RefusedException refused) {
            throw refused;
        } catch (RuntimeException | StackOverflowError crash) {
            throw new Failure(index, "it threw " + crash, false);
        }
        confirm(game, position, index, line, answers.get(index));
    }

    /** Throws {@link Failure} unless a line is right. A verdict alone will do, and any play that follows it must win. */
    static <P extends Position> void confirm(Game<P, ?> game, P position, int index, String line, String expected) {
        if (line.equals(expected) || expected.equals(UNKNOWN)) {
            return;
        }
        Optional<String> flaw = hasPlay(line) ? game.check(position, line) : Optional.empty();
        if (!verdict(line).replaceFirst("^\\+", "").equalsIgnoreCase(verdict(expected))) {
            throw new Failure(
                    index,
                    "found '" + line.substring(0, Math.min(line.length(), 60)) + "', expected '" + expected + "'",
                    hasPlay(line) && flaw.isEmpty());
        }
        if (flaw.isPresent()) {
            throw new Failure(index, flaw.get(), false);
        }
    }

    static boolean hasPlay(String line) {
        return line.contains(" ");
    }

    private static String verdict(String line) {
        return hasPlay(line) ? line.substring(0, line.indexOf(' ')) : line;
    }
}
