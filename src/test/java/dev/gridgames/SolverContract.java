package dev.gridgames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** What every solver of every game must do. A solver is tested by being listed in its game's enum. */
public abstract class SolverContract<P extends Position, A> {
    private static final int[] WORD_EDGES = {63, 64, 65, 127, 128, 129};

    protected final Game<P, A> game;

    protected SolverContract(Game<P, A> game) {
        this.game = game;
    }

    /** Returns the first word of the right answer, by a method that shares no code with the default solver. */
    protected abstract String expected(P position);

    /** Checks whatever an answer holds beyond its first word. */
    protected void replay(P position, A answer) {}

    /** Returns whether a solver can take a position many times over within the tests' time. */
    protected boolean isQuick(NamedSolver<P, A> solver, P position) {
        return solver.refusal(position).isEmpty();
    }

    @TestFactory
    Stream<DynamicTest> answersTheStoredCases() throws IOException {
        List<String> names;
        try (Stream<Path> files = Files.list(Texts.CASES)) {
            names = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.startsWith(game.id()) && name.endsWith(".in"))
                    .toList();
        }
        return forEachSolver(solver -> {
            int answered = 0;
            for (String name : names) {
                List<P> positions = Texts.readAll(game, Texts.caseFile(name));
                List<String> answers =
                        Texts.caseFile(name.replace(".in", ".out")).lines().toList();
                assertThat(positions).hasSameSizeAs(answers);
                for (int index = 0; index < positions.size(); index++) {
                    if (isQuick(solver, positions.get(index))) {
                        assertAnswers(solver, positions.get(index), answers.get(index));
                        answered++;
                    }
                }
            }
            assertThat(answered).isGreaterThan(100);
        });
    }

    @TestFactory
    Stream<DynamicTest> answersEveryFamilyOnEitherSideOfAWordBoundary() {
        List<P> positions = IntStream.concat(IntStream.of(4, 5, 200, 260), IntStream.of(WORD_EDGES))
                .boxed()
                .flatMap(side ->
                        Stream.of(4, 9).flatMap(other -> Stream.concat(sample(side, other), sample(other, side))))
                .toList();
        return agreesOn(positions);
    }

    @TestFactory
    Stream<DynamicTest> isSafeToShareBetweenThreads() {
        return forEachSolver(solver -> {
            List<P> positions =
                    sample(4, 4).filter(position -> isQuick(solver, position)).toList();
            List<P> repeated = Stream.generate(() -> positions)
                    .limit(20)
                    .flatMap(List::stream)
                    .toList();
            assertThat(repeated.parallelStream().map(solver::solve).toList())
                    .isNotEmpty()
                    .isEqualTo(repeated.stream().map(solver::solve).toList());
        });
    }

    @TestFactory
    Stream<DynamicTest> answersOrRefusesWhatIsLarge() {
        List<P> positions = sample(700, 700).toList();
        return forEachSolver(solver -> {
            for (P position : positions) {
                Optional<String> refusal = solver.refusal(position);
                if (refusal.isPresent()) {
                    assertThatThrownBy(() -> solver.solve(position))
                            .isInstanceOf(RefusedException.class)
                            .hasMessage(refusal.get())
                            .hasMessageMatching("found .*, expected .*");
                } else {
                    assertAnswers(solver, position, secondOpinion(solver, position));
                }
            }
        });
    }

    /** Holds every solver to {@link #expected}. A solver that takes none of the positions fails. */
    protected final Stream<DynamicTest> agreesOn(List<P> positions) {
        Map<P, String> answers = new HashMap<>();
        return forEachSolver(solver -> {
            List<P> taken = positions.stream()
                    .filter(position -> isQuick(solver, position))
                    .toList();
            assertThat(taken).as("the positions that " + solver.id() + " takes").isNotEmpty();
            for (P position : taken) {
                assertAnswers(solver, position, answers.computeIfAbsent(position, this::expected));
            }
        });
    }

    protected final Stream<DynamicTest> forEachSolver(Consumer<NamedSolver<P, A>> test) {
        return game.solvers().stream().map(solver -> DynamicTest.dynamicTest(solver.id(), () -> test.accept(solver)));
    }

    private void assertAnswers(NamedSolver<P, A> solver, P position, String expected) {
        A answer = solver.solve(position);
        assertThat(firstWord(answer))
                .as(() -> solver.id() + " on\n" + Texts.write(game, position))
                .isEqualTo(expected);
        replay(position, answer);
    }

    /** Past the reach of {@link #expected}, the plainest other solver that takes a position answers for it. */
    private String secondOpinion(NamedSolver<P, A> doubted, P position) {
        return game.solvers().stream()
                .filter(other ->
                        !other.equals(doubted) && other.refusal(position).isEmpty())
                .findFirst()
                .map(other -> firstWord(other.solve(position)))
                .orElseThrow(() -> new AssertionError("only " + doubted.id() + " takes " + position));
    }

    private String firstWord(A answer) {
        return game.format(answer).split(" ", 2)[0];
    }

    private Stream<P> sample(int rows, int columns) {
        int each = rows * columns > 100_000 ? 1 : 3;
        return game.families().stream()
                .flatMap(family -> family.positions(rows, columns, 7).limit(each));
    }
}
