package dev.gridgames.dots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.NamedSolver;
import dev.gridgames.SolverContract;
import dev.gridgames.Texts;
import dev.gridgames.dots.endgame.Endgame;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DotsContractTest extends SolverContract<Board, Integer> {
    DotsContractTest() {
        super(Dots.GAME);
    }

    @Override
    protected String expected(Board board) {
        return Integer.toString(
                Endgame.holds(board.edges()) ? Endgames.margin(board) : DotsSolver.EXHAUSTIVE.solve(board));
    }

    @Override
    protected boolean isQuick(NamedSolver<Board, Integer> solver, Board board) {
        boolean takesEveryEdge = solver.equals(DotsSolver.EXHAUSTIVE) || !Endgame.holds(board.edges());
        return super.isQuick(solver, board) && (!takesEveryEdge || board.undrawnEdges() <= 18);
    }

    @TestFactory
    Stream<DynamicTest> answersEveryEndgameUpTo3x3() {
        List<Board> boards = Endgames.everyUpTo3x3();
        assertThat(boards).hasSizeGreaterThan(10_000);
        return agreesOn(boards);
    }

    @Test
    void theMostStatesBoardIsTheFirstContestCase() {
        Board board = DotsFamily.MOST_STATES.generate(20, 20, new SplittableRandom(0));
        assertThat(board)
                .isEqualTo(
                        Texts.readAll(game, Texts.caseFile("dots-contest.in")).get(0));
        assertThat(Dots.GAME.searchStates(board)).isEqualTo(3362);
    }

    @ParameterizedTest
    @CsvSource({"1,1,-1", "2,2,2", "2,3,-2", "3,3,-3"})
    void exhaustiveSolvesEmptyBoards(int rows, int columns, int margin) {
        Board empty = Board.of(new boolean[rows + 1][columns], new boolean[rows][columns + 1]);
        assertThat(DotsSolver.EXHAUSTIVE.solve(empty)).isEqualTo(margin);
    }

    @ParameterizedTest
    @CsvSource({"1,1", "2,64", "2,65", "3,130"})
    void theOthersNameTheBoxThatIsNoEndgame(int row, int column) {
        Board board = Endgames.drawn(3, 130, (r, c) -> !(r == row && c == column - 1), (r, c) -> true);
        for (DotsSolver solver : List.of(DotsSolver.TABLE_DP, DotsSolver.CLOSED_FORM)) {
            assertThatThrownBy(() -> solver.solve(board))
                    .hasMessageStartingWith(
                            "found 1 undrawn edge on the box at row " + row + ", column " + column + ",");
        }
    }

    @ParameterizedTest
    @CsvSource({"RANDOM, 100", "MANY_LENGTHS, 70"})
    void bothMemosTakeComponentsOfManyLengths(DotsFamily family, int side) {
        family.positions(side, side, 1)
                .limit(5)
                .forEach(board -> assertThat(
                                List.of(DotsSolver.HASHMAP_MEMO.solve(board), DotsSolver.PACKED_MEMO.solve(board)))
                        .containsOnly(Endgames.margin(board)));
    }

    @Test
    void theMemosTakeAMillionStatesInOneLine() {
        Board board = Endgames.coloured(2002, 2000, (row, column) -> row % 2 == 1 && column % 2 == 1);
        assertThat(Dots.GAME.searchStates(board)).isEqualTo(1_001_001);
        assertThat(List.of(DotsSolver.HASHMAP_MEMO.solve(board), DotsSolver.PACKED_MEMO.solve(board)))
                .containsOnly(DotsSolver.TABLE_DP.solve(board));
    }
}
