package dev.gridgames.bench.plan;

import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Jvm;
import dev.gridgames.suite.Roster;
import java.util.List;
import java.util.Optional;

/**
 * Something to time, in one build and on one JVM.
 *
 * @param name that of a solver in the roster, of a game's yardstick, or of a benchmark method
 * @param origin where the build comes from, in a sentence, or an empty string
 * @param follows the label of the same contender in the build before, or an empty string
 */
public record Contender(String label, String name, Build build, Roster roster, Jvm jvm, String origin, String follows) {
    /** Returns the games that it plays, which are none if it is a benchmark method. */
    public List<String> games() {
        return roster.games().stream()
                .filter(game ->
                        game.yardstick().equals(name) || solver(game.id()).isPresent())
                .map(Roster.GameInfo::id)
                .toList();
    }

    public boolean isOutside() {
        return roster.solvers().stream().anyMatch(solver -> solver.type().equals(name));
    }

    Optional<Roster.SolverInfo> solver(String game) {
        return roster.solversOf(game).stream()
                .filter(solver -> (solver.type().isEmpty() ? solver.name() : solver.type()).equals(name))
                .findFirst();
    }

    Run.ContenderInfo info(String group, Run.Role role, String about, String cost) {
        return new Run.ContenderInfo(group, label, role, about, cost, follows, origin);
    }
}
