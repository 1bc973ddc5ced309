package dev.gridgames.suite;

import dev.gridgames.NamedSolver;
import dev.gridgames.Position;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Finds the right answers by asking our own solvers, so that one wrong solver cannot condemn the others. */
final class Vote<P extends Position, A> {
    final Suite<P, A> suite;
    private final List<NamedSolver<P, A>> voters;
    private final Duration patience;
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        return thread;
    });

    /** An expected line of output, and whether more than one opinion stands behind it. */
    record Expected(String line, boolean confirmed) {}

    /** Waits a little longer than a search does by default. */
    Vote(Suite<P, A> suite) {
        this(suite, suite.game.solvers(), Duration.ofSeconds(65));
    }

    /** The default solver is asked first. Then come those listed before it, nearest first, which are the quickest. */
    Vote(Suite<P, A> suite, List<NamedSolver<P, A>> solvers, Duration patience) {
        this.suite = suite;
        this.patience = patience;
        voters = new ArrayList<>(solvers);
        Collections.reverse(voters.subList(0, voters.indexOf(suite.game.defaultSolver()) + 1));
    }

    /**
     * A play that wins on replay settles the matter, and so do two opinions that agree. Failing both, the verdict that
     * the position has by construction stands, or else the one that most solvers gave.
     */
    Expected on(P position, Optional<String> byConstruction) {
        Map<String, List<Object>> opinions = new LinkedHashMap<>();
        for (NamedSolver<P, A> solver : List.copyOf(voters)) {
            String line = suite.handsOn(solver, position) ? "" : ask(solver, position);
            if (Answers.hasPlay(line) && suite.game.check(position, line).isEmpty()) {
                return new Expected(line, true);
            }
            if (!line.isEmpty() && !Answers.hasPlay(line)) {
                List<Object> behind = opinions.computeIfAbsent(line, unused -> new ArrayList<>());
                behind.add(suite.opinionOf(solver));
                if (byConstruction.map(line::equals).orElse(Set.copyOf(behind).size() > 1)) {
                    return new Expected(line, true);
                }
            }
        }
        return new Expected(
                byConstruction
                        .or(() -> opinions.keySet().stream()
                                .max(Comparator.comparing(
                                        line -> opinions.get(line).size())))
                        .orElse(Answers.UNKNOWN),
                byConstruction.isPresent());
    }

    /** Returns an empty string if the solver refuses, crashes or never returns. Its own row will report that. */
    private String ask(NamedSolver<P, A> solver, P position) {
        try {
            return threads.submit(() -> suite.game.format(solver.solve(position)))
                    .get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException noOpinion) {
            return "";
        } catch (TimeoutException | InterruptedException stuck) {
            voters.remove(solver);
            return "";
        }
    }
}
