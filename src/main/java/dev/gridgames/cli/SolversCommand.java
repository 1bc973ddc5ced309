package dev.gridgames.cli;

import dev.gridgames.Game;
import dev.gridgames.NamedSolver;
import dev.gridgames.Solver.About;
import java.io.IOException;

final class SolversCommand extends Command {
    SolversCommand() {
        super("solvers", "List every solver, with its method, cost and limits.", "solvers");
    }

    @Override
    int run(Terminal terminal) throws IOException {
        for (Game<?, ?> game : Names.games()) {
            for (NamedSolver<?, ?> solver : game.solvers()) {
                About about = solver.about();
                terminal.println(game.id() + " " + solver.id()
                        + game.whenDefault(solver)
                                .map(when -> " (" + when + ")")
                                .orElse(""));
                terminal.println("    method  " + about.method());
                terminal.println("    cost    " + about.cost());
                terminal.println("    takes   " + about.limits());
            }
        }
        return DONE;
    }
}
