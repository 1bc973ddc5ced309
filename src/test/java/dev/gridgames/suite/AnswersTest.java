package dev.gridgames.suite;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.NamedSolver;
import dev.gridgames.Solver;
import dev.gridgames.dots.Board;
import dev.gridgames.dots.Dots;
import org.junit.jupiter.api.Test;

class AnswersTest {
    private static final class AlwaysZero implements NamedSolver<Board, Integer> {
        @Override
        public String name() {
            return "ALWAYS_ZERO";
        }

        @Override
        public Solver<Board, Integer> implementation() {
            return this;
        }

        @Override
        public Integer solve(Board board) {
            return 0;
        }
    }

    @Test
    void aWrongAnswerIsNeverTimed() {
        assertThatThrownBy(() -> Answers.confirm(Dots.GAME, new AlwaysZero(), Dots.GAME.parse("1 1\n0\n0\n11")))
                .hasMessageContaining("always-zero is wrong", "expected -1");
    }
}
