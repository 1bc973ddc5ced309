package dev.gridgames.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.NamedSolver;
import dev.gridgames.Solver;
import dev.gridgames.dots.Board;
import dev.gridgames.dots.Dots;
import dev.gridgames.dots.DotsSolver;
import dev.gridgames.parity.Grid;
import dev.gridgames.parity.Parity;
import dev.gridgames.parity.ParitySolver;
import dev.gridgames.parity.Play;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class VoteTest {
    private static final Board BOARD = Dots.GAME.parse("1 1\n0\n0\n11");
    private static final Grid WON = Parity.GAME.family("last-row-cut").generate(70, 70, new SplittableRandom(1));

    private record Fake<P, A>(String name, Supplier<A> answer) implements NamedSolver<P, A> {
        @Override
        public Solver<P, A> implementation() {
            return this;
        }

        @Override
        public A solve(P position) {
            return answer.get();
        }
    }

    @Test
    void oneWrongOrStuckSolverIsOutvotedWhereverItIsListed() {
        Supplier<Integer> stuck = () -> {
            LockSupport.parkNanos(60_000_000_000L);
            return 0;
        };
        for (int place = 0; place < 3; place++) {
            List<NamedSolver<Board, Integer>> solvers =
                    new ArrayList<>(List.of(DotsSolver.TABLE_DP, DotsSolver.CLOSED_FORM));
            solvers.add(place, new Fake<>("ZERO", () -> 0));
            assertThat(new Vote<>(new DotsSuite(), solvers, Duration.ofMinutes(1)).on(BOARD, Optional.empty()))
                    .isEqualTo(new Vote.Expected("-1", true));
        }
        assertThat(new Vote<>(
                                new DotsSuite(),
                                List.of(DotsSolver.TABLE_DP, new Fake<>("STUCK", stuck), DotsSolver.CLOSED_FORM),
                                Duration.ofSeconds(1))
                        .on(BOARD, Optional.empty()))
                .isEqualTo(new Vote.Expected("-1", true));
    }

    @Test
    void solversThatShareCodeAreOneOpinionAndAPlayThatWinsOutweighsAny() {
        List<NamedSolver<Grid, Optional<Play>>> broken =
                List.of(new Fake<>("CASEWORK", Optional::empty), new Fake<>("PREFIX_XOR", Optional::empty));
        Vote<Grid, Optional<Play>> vote = new Vote<>(new ParitySuite(), broken, Duration.ofMinutes(1));
        assertThat(vote.on(WON, Optional.empty())).isEqualTo(new Vote.Expected("NO", false));
        assertThat(vote.on(WON, new ParitySuite().verdictOf("last-row-cut"))).isEqualTo(new Vote.Expected("YES", true));
        assertThatThrownBy(() -> Answers.confirm(Parity.GAME, WON, 0, Parity.GAME.format(Parity.GAME.solve(WON)), "NO"))
                .isInstanceOfSatisfying(
                        Failure.class, failed -> assertThat(failed.disproves).isTrue());
    }

    @Test
    void aSolverThatOnlyAsksTheDefaultIsNoSecondOpinion() {
        Vote<Board, Integer> vote = new Vote<>(new DotsSuite());
        assertThat(vote.on(
                                Dots.GAME.family("most-states").generate(2000, 2000, new SplittableRandom(1)),
                                Optional.empty())
                        .confirmed())
                .isFalse();
        assertThat(vote.on(Dots.GAME.parse("1 1\n0\n0\n00"), Optional.empty()).confirmed())
                .isTrue();
    }

    @Test
    void aFamilyHasTheVerdictThatItClaimsAtEverySize() {
        ParitySuite suite = new ParitySuite();
        Parity.GAME
                .families()
                .forEach(family -> suite.verdictOf(family.id()).ifPresent(verdict -> {
                    for (int size = 0; size < 36; size++) {
                        for (Grid grid : suite.generate(new Shape(family.id(), 4 + size / 6, 4 + size % 6), 20)) {
                            assertThat(Parity.GAME.format(ParitySolver.SUBGRID_SEARCH.solve(grid)))
                                    .as(family.id())
                                    .startsWith(verdict);
                        }
                    }
                }));
    }
}
