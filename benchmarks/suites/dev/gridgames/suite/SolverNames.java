package dev.gridgames.suite;

import dev.gridgames.Game;
import dev.gridgames.dots.Dots;
import dev.gridgames.parity.Parity;
import java.util.List;
import java.util.function.Supplier;

/** Lists a build's solvers as {@code game/solver}. The gate loads this class against each of the two builds. */
public final class SolverNames implements Supplier<List<String>> {
    public static final List<Game<?, ?>> GAMES = List.of(Dots.GAME, Parity.GAME);

    @Override
    public List<String> get() {
        return GAMES.stream()
                .flatMap(game -> game.solvers().stream().map(solver -> game.id() + "/" + solver.id()))
                .toList();
    }
}
