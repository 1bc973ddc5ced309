package dev.gridgames.cli;

import dev.gridgames.Cases;
import dev.gridgames.Explanation;
import dev.gridgames.Game;
import dev.gridgames.OutOfTimeException;
import dev.gridgames.Position;
import dev.gridgames.RefusedException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

final class ExplainCommand extends Command {
    private final Argument game = gameOperand();
    private final Argument input = operand("[FILE]", "The cases. None, or -, is standard input.");
    private final Argument only = option("--case", "K", "Explain only this case, counted from 1.");
    private final Argument svg =
            option("--svg", "OUT", "Also draw the first 20 cases in this file; - prints the picture alone.");
    private final SearchOptions search = new SearchOptions(this);

    ExplainCommand() {
        super("explain", "Say why each answer is what it is.", "explain dots boards.txt --svg boards.svg");
    }

    @Override
    int run(Terminal terminal) throws IOException {
        String out = svg.isSet() ? svg.text() : null;
        Long wanted = only.isSet() ? only.whole(1, 1, Long.MAX_VALUE) : null;
        try (Drawing drawing = out == null ? null : new Drawing(out, terminal)) {
            explain(search.limit(Names.game(game.text()), terminal), wanted, drawing, terminal);
        }
        return DONE;
    }

    private <P extends Position> void explain(
            Game<P, ?> game, @Nullable Long wanted, @Nullable Drawing drawing, Terminal terminal) throws IOException {
        String file = input.text(Terminal.STANDARD_STREAM);
        long number = 0;
        try (Cases<P> cases = terminal.read(game, file)) {
            while ((wanted == null || number < wanted) && cases.hasNext()) {
                P position = cases.next();
                number++;
                if (wanted != null && number < wanted) {
                    continue;
                }
                if (game.needsSearch(position)) {
                    terminal.flush();
                }
                try {
                    Explanation explanation = game.explain(position);
                    if (drawing != null) {
                        drawing.add(number, explanation);
                    }
                    if (drawing == null || !drawing.replacesText()) {
                        terminal.println("Case " + number + ": " + explanation.text());
                    }
                } catch (RefusedException refused) {
                    throw cases.error(refused.reason());
                } catch (OutOfTimeException late) {
                    throw SearchOptions.error(cases, late);
                }
            }
        }
        if (wanted != null && number < wanted) {
            throw new UsageException(
                    "found --case " + wanted + ", but " + Terminal.label(file) + " ends with case " + number);
        }
    }
}
