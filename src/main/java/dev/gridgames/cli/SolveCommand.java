package dev.gridgames.cli;

import dev.gridgames.Cases;
import dev.gridgames.Game;
import dev.gridgames.NamedSolver;
import dev.gridgames.OutOfTimeException;
import dev.gridgames.Output;
import dev.gridgames.Position;
import dev.gridgames.RefusedException;
import dev.gridgames.dots.Dots;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

final class SolveCommand extends Command {
    private final Argument game = gameOperand();
    private final Argument files = operand("[FILE...]", "The cases. None, or -, is standard input.");
    private final Argument solverName = option("--solver", "NAME", "One of those that 'solvers' lists.");
    private final Argument json = option("--json", "", "Print JSON Lines.");
    private final Argument allEdges =
            option("--all-edges", "", "With --json, add the margin of every undrawn edge of a board.");
    private final SearchOptions search = new SearchOptions(this);

    SolveCommand() {
        super("solve", "Print one answer for each case.", "solve dots boards.txt --solver table-dp");
    }

    @Override
    int run(Terminal terminal) throws IOException {
        Game<?, ?> limited = search.limit(Names.game(game.text()), terminal);
        if (allEdges.isSet() && !(json.isSet() && limited instanceof Dots)) {
            throw new UsageException("--all-edges is for 'solve dots --json' only");
        }
        List<String> inputs = files.isSet() ? all(files) : List.of(Terminal.STANDARD_STREAM);
        if (Collections.frequency(inputs, Terminal.STANDARD_STREAM) > 1) {
            throw new UsageException("found - twice, but standard input can be read only once");
        }
        for (String file : inputs) {
            solve(limited, file, terminal);
        }
        return DONE;
    }

    private <P extends Position, A> void solve(Game<P, A> game, String file, Terminal terminal) throws IOException {
        String name = solverName.isSet() ? solverName.text() : null;
        NamedSolver<P, A> solver = name == null ? null : Names.pick(game.id() + " solver", name, game.solvers());
        JsonLines<P, A> lines = json.isSet() ? new JsonLines<>(game, solver, Terminal.label(file)) : null;
        boolean everyEdge = allEdges.isSet();
        try (Cases<P> cases = terminal.read(game, file)) {
            if (solver != null && !solver.equals(game.defaultSolver())) {
                // Any case may take this solver long, and a flush before each would slow it on quick ones.
                terminal.flushRegularly();
            } else if (!everyEdge) {
                cases.answerAhead(lines != null ? lines.printer(1) : new QuickAnswers<>(game), terminal);
            }
            while (cases.hasNext()) {
                P position = cases.next();
                if (game.needsSearch(position)) {
                    terminal.flush();
                }
                try {
                    if (lines == null) {
                        terminal.print(game, solver == null ? game.solve(position) : solver.solve(position));
                    } else {
                        lines.print(cases.number(), position, everyEdge, terminal);
                    }
                } catch (RefusedException refused) {
                    throw cases.error(
                            refused.reason() + (name == null ? "" : " for " + name) + "; " + advice(game, position));
                } catch (OutOfTimeException late) {
                    throw SearchOptions.error(cases, late);
                }
                terminal.flushIfFull();
            }
        }
    }

    /** The default solver never searches, so a case that needs a search waits for its turn on the main thread. */
    private record QuickAnswers<P extends Position>(Game<P, ?> game) implements Cases.Printer<P> {
        @Override
        public boolean tryPrint(P position, Output output) {
            try {
                game.solveAndPrint(position, output);
                return true;
            } catch (RefusedException | OutOfTimeException metAgainInTurn) {
                return false;
            }
        }

        @Override
        public boolean isPure() {
            return true;
        }
    }

    private static <P extends Position> String advice(Game<P, ?> game, P position) {
        List<NamedSolver<P, ?>> candidates = new ArrayList<>(game.solvers());
        // The defaults come first.
        candidates.sort(Comparator.comparing(solver -> game.whenDefault(solver).isEmpty()));
        return candidates.stream()
                .filter(solver -> solver.refusal(position).isEmpty())
                .findFirst()
                .map(solver -> "--solver " + solver.id() + " takes this case")
                .orElse("no solver takes this case");
    }
}
