package dev.gridgames.cli;

import dev.gridgames.Cases;
import dev.gridgames.Game;
import dev.gridgames.NamedSolver;
import dev.gridgames.Output;
import dev.gridgames.Position;
import dev.gridgames.RefusedException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

final class SolveCommand extends Command {
    private final PositionalParamSpec game = gameParameter();
    private final PositionalParamSpec files = positional("FILE", "0..*", "The cases. None, or -, is standard input.");
    private final OptionSpec solverName =
            option("--solver", "NAME", String.class, "One of those that 'solvers' lists.");
    private final OptionSpec json = option(OptionSpec.builder("--json"), "Print JSON Lines.");

    SolveCommand() {
        super("solve", "Print one answer for each case.", "solve dots boards.txt --solver table-dp");
    }

    @Override
    int run(Terminal terminal) throws IOException {
        solve(game(game), terminal);
        return DONE;
    }

    private <P extends Position, A> void solve(Game<P, A> game, Terminal terminal) throws IOException {
        String name = solverName.getValue();
        NamedSolver<P, A> solver =
                name == null ? game.defaultSolver() : Names.pick(game.id() + " solver", name, game.solvers());
        boolean asJson = Boolean.TRUE.equals(json.getValue());
        String[] named = files.getValue();
        if (named != null && Collections.frequency(List.of(named), Terminal.STANDARD_STREAM) > 1) {
            throw new UsageException("found - twice, but standard input can be read only once");
        }
        for (String file : named == null ? new String[] {Terminal.STANDARD_STREAM} : named) {
            try (Cases<P> cases = terminal.read(game, file)) {
                if (!asJson && name == null) {
                    cases.answerAhead(
                            new Cases.Printer<P>() {
                                @Override
                                public boolean tryPrint(P position, Output output) {
                                    try {
                                        game.print(solver.solve(position), output);
                                        return true;
                                    } catch (RefusedException refused) {
                                        return false;
                                    }
                                }
                            },
                            terminal.output);
                }
                for (long number = 1; cases.hasNext(); number++) {
                    P position = cases.next();
                    try {
                        A answer = solver.solve(position);
                        if (asJson) {
                            terminal.println(JsonLine.of(
                                    Terminal.label(file), number, position, game.details(position, answer)));
                        } else {
                            game.print(answer, terminal.output);
                        }
                    } catch (RefusedException refused) {
                        throw cases.error(refused.reason() + " for " + solver.id() + "; " + advice(game, position));
                    }
                    terminal.flushIfFull();
                }
            }
        }
    }

    private static <P extends Position> String advice(Game<P, ?> game, P position) {
        List<NamedSolver<P, ?>> candidates = new ArrayList<>(game.solvers());
        candidates.add(0, game.defaultSolver());
        return candidates.stream()
                .filter(solver -> solver.refusal(position).isEmpty())
                .findFirst()
                .map(solver -> "--solver " + solver.id() + " takes this case")
                .orElse("no solver takes this case");
    }
}
