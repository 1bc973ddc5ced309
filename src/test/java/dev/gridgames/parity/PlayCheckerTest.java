package dev.gridgames.parity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.Solver;
import dev.gridgames.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayCheckerTest {
    @ParameterizedTest
    @CsvSource({"1,3", "4,1", "2,2", "2,3", "3,2", "2,4"})
    void agreesWithTheRulesOnEveryPlay(int rows, int columns) {
        for (Grid grid : Rules.everyGrid(rows, columns)) {
            boolean anyWins = false;
            for (Play play : everyPlay(grid)) {
                boolean wins = Rules.wins(grid, play);
                anyWins |= wins;
                assertThat(check(grid, play).isEmpty()).as(play::toString).isEqualTo(wins);
            }
            assertThat(Parity.GAME.check(grid, "NO").isPresent()).isEqualTo(anyWins);
        }
    }

    @Test
    void catchesASolverThatForgetsThePivotMustBeOdd() {
        for (Grid grid : Texts.readAll(Parity.GAME, Texts.caseFile("parity-no-pivot.in"))) {
            Play forgetful = everyPlay(grid).stream()
                    .filter(play -> Rules.contains(play.subgrid(), play.pivot()))
                    .filter(play -> new Referee(grid).refute(play.subgrid(), play.cut()) == null)
                    .findFirst()
                    .orElseThrow();
            assertThat(check(grid, forgetful).orElseThrow()).contains("is even, so it flips nothing");
            assertThat(Parity.GAME.explain(grid).reason()).contains("holds no odd cell");
        }
    }

    @Test
    void aWinningPlayIsRightEvenIfTheSolverSaysNo() {
        Grid grid = Parity.GAME.parse("2 3\n1 0 0\n0 0 0");
        assertThat(PlayChecker.check(grid, "YES 1 1 1 1 1 1 H 1", always(Optional.empty())))
                .isEmpty();
    }

    @Test
    void aSolversLosingPlayIsNotHeldAgainstNo() {
        Grid grid = Parity.GAME.parse("2 3\n1 0 1\n0 0 0");
        Play losing = new Play(new Subgrid(1, 1, 1, 1), new Cell(1, 1), new Cut(true, 1));
        assertThatThrownBy(() -> PlayChecker.check(grid, "NO", always(Optional.of(losing))))
                .hasMessageStartingWith("the solver's play YES 1 1 1 1 1 1 H 1 loses");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    NO                      | this play wins: YES 1 1 1 1 1 1 H 1
                    YES                     | malformed
                    YES 1 1 1 1 1 1 X 1     | malformed
                    YES 1 1 1 1 1 1 H1      | malformed
                    YES1 1 1 1 1 1 H 1      | malformed
                    YES 1 1 1 1 1 1 H 1 1   | malformed
                    YES 1 1 1 1 1 - H 1     | malformed
                    YES 1 1 1 1 1 1 H 4294967297 | malformed
                    yes +1  1 1 1 1 1 h -1  | the cut after row -1 does not pass through
                    YES 1 1 1 1 2 2 H 1     | the pivot (2,2) is outside the subgrid (1,1) to (1,1)
                    YES 0 0 0 0 0 0 H 1     | outside the 2x3 grid
                    YES 2 1 1 1 1 1 H 1     | is empty
                    YES 1 1 1 1 1 1 H 2     | the cut after row 2 does not pass through
                    YES 1 1 1 2 1 1 H 1     | a cut after column 1, which leaves the piece (1,2) to (1,3) odd
                    """)
    void namesWhatIsWrong(String answer, String problem) {
        assertThat(Parity.GAME
                        .check(Parity.GAME.parse("2 3\n1 0 0\n0 0 0"), answer)
                        .orElseThrow())
                .contains(problem);
    }

    @ParameterizedTest
    @CsvSource({
        "3 2/1 0/0 0/1 0, odd rows are not one run",
        "2 3/1 0 1/0 0 0, odd columns are not one run",
        "4 4/1 0 0 1/0 0 0 0/0 0 0 0/1 0 0 1, no single flip"
    })
    void explainsALoss(String rows, String reason) {
        ParityExplanation explanation = Parity.GAME.explain(Parity.GAME.parse(rows.replace('/', '\n')));
        assertThat(explanation.play()).isEmpty();
        assertThat(explanation.text()).contains("Answer: NO", reason);
    }

    private static Solver<Grid, Optional<Play>> always(Optional<Play> answer) {
        return new Solver<>() {
            @Override
            public Optional<Play> solve(Grid grid) {
                return answer;
            }

            @Override
            public About about() {
                return new About("gives one answer", "O(1)", "every grid");
            }
        };
    }

    private static Optional<String> check(Grid grid, Play play) {
        return Parity.GAME.check(grid, Parity.GAME.format(Optional.of(play)));
    }

    /** Includes the plays whose pivot lies outside the subgrid. */
    private static List<Play> everyPlay(Grid grid) {
        List<Cell> cells = new ArrayList<>();
        for (int index = 0; index < grid.rows() * grid.columns(); index++) {
            cells.add(new Cell(index / grid.columns() + 1, index % grid.columns() + 1));
        }
        List<Play> plays = new ArrayList<>();
        for (Cell first : cells) {
            for (Cell last : cells) {
                Subgrid subgrid = new Subgrid(first.row(), first.column(), last.row(), last.column());
                if (Rules.contains(subgrid, first)) {
                    Rules.cuts(grid).forEach(cut -> cells.forEach(pivot -> plays.add(new Play(subgrid, pivot, cut))));
                }
            }
        }
        return plays;
    }
}
