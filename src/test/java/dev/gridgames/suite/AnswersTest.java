package dev.gridgames.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.Solver;
import dev.gridgames.dots.Board;
import dev.gridgames.dots.Dots;
import dev.gridgames.dots.DotsSolver;
import dev.gridgames.parity.Grid;
import dev.gridgames.parity.Parity;
import dev.gridgames.parity.ParitySolver;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswersTest {
    private static final Board BOARD = Dots.GAME.parse("1 1\n0\n0\n11");

    private record Always(int margin) implements Solver<Board, Integer> {
        @Override
        public Integer solve(Board board) {
            return margin;
        }

        @Override
        public About about() {
            return new About("a guess", "O(1)", "every board");
        }
    }

    @Test
    void aWrongAnswerIsNeverTimed() {
        assertThatThrownBy(() ->
                        Operation.solving(Dots.GAME, new Always(-1), List.of(BOARD, BOARD), List.of("-1", "5"), false))
                .isInstanceOfSatisfying(
                        Answers.Wrong.class, wrong -> assertThat(wrong.index).isEqualTo(1))
                .hasMessage("found '-1', expected '5'");
        byte[] text = "1 1\n0\n0\n11\n".getBytes(StandardCharsets.UTF_8);
        assertThatThrownBy(() -> Operation.reading(Dots.GAME, text, List.of("1"), false))
                .isInstanceOf(Answers.Wrong.class);
    }

    @Test
    void oneWrongSolverIsOutvotedWhereverItIsListed() {
        for (int place = 0; place < 3; place++) {
            List<Solver<Board, Integer>> solvers =
                    new ArrayList<>(List.of(DotsSolver.CLOSED_FORM, DotsSolver.TABLE_DP));
            solvers.add(place, new Always(0));
            assertThat(Answers.vote(Dots.GAME, solvers, BOARD)).isEqualTo(new Answers.Expected("-1", true));
        }
    }

    @Test
    void anAnswerWithNoSecondOpinionIsMarked() {
        Grid wide = Parity.GAME.family("no-cut").generate(70, 70, new SplittableRandom(1));
        assertThat(Answers.vote(Parity.GAME, List.of(ParitySolver.CASEWORK, ParitySolver.EXHAUSTIVE), wide))
                .isEqualTo(new Answers.Expected("NO", false));
        assertThat(Answers.vote(
                        Parity.GAME,
                        List.of(ParitySolver.CASEWORK, ParitySolver.EXHAUSTIVE, ParitySolver.PREFIX_XOR),
                        wide))
                .isEqualTo(new Answers.Expected("NO", true));
    }

    @Test
    void aSolverThatOnlyAsksTheDefaultIsNoSecondOpinion() {
        Board beyondTheTable = Dots.GAME.family("most-states").generate(2000, 2000, new SplittableRandom(1));
        assertThat(Answers.expected(new DotsSuite(), beyondTheTable).confirmed())
                .isFalse();
        assertThat(Answers.expected(new DotsSuite(), Dots.GAME.parse("1 1\n0\n0\n00"))
                        .confirmed())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"YES,true", "yes,true", "YES 1 1 1 1 1 1 V 2,true", "YES 1 1 1 2 1 1 H 1,false", "NO,false"})
    void aVerdictAloneWillDoButAPlayMustWin(String line, boolean right) {
        Grid grid = Parity.GAME.parse("2 3\n1 0 0\n0 0 0");
        assertThat(Answers.problem(Parity.GAME, grid, line, "YES 1 1 1 1 1 1 H 1")
                        .isEmpty())
                .isEqualTo(right);
    }
}
