package dev.gridgames.cli;

import dev.gridgames.Cases;
import dev.gridgames.Explanation;
import dev.gridgames.Game;
import dev.gridgames.OutOfTimeException;
import dev.gridgames.Position;
import dev.gridgames.RefusedException;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

final class ExplainCommand extends Command {
    private final PositionalParamSpec game = gameParameter();
    private final PositionalParamSpec input = positional("FILE", "0..1", "The cases. None, or -, is standard input.");
    private final OptionSpec only = option("--case", "K", Long.class, "Explain only this case, counted from 1.");
    private final OptionSpec svg = option(
            "--svg", "OUT", String.class, "Also draw the first 20 cases in this file; - prints the picture alone.");
    private final SearchOptions search = new SearchOptions(this);

    ExplainCommand() {
        super("explain", "Say why each answer is what it is.", "explain dots boards.txt --svg boards.svg");
    }

    @Override
    int run(Terminal terminal) throws IOException {
        String out = svg.getValue();
        Long wanted = only.getValue();
        if (wanted != null && wanted < 1) {
            throw new UsageException("found --case " + wanted + ", expected at least 1");
        }
        try (Drawing drawing = out == null ? null : new Drawing(out, terminal)) {
            explain(search.limit(game(game), terminal), wanted, drawing, terminal);
        }
        return DONE;
    }

    private <P extends Position> void explain(
            Game<P, ?> game, @Nullable Long wanted, @Nullable Drawing drawing, Terminal terminal) throws IOException {
        String file = Objects.requireNonNullElse(input.getValue(), Terminal.STANDARD_STREAM);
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
