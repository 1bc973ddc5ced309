package dev.gridgames.parity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.SolverContract;
import dev.gridgames.Texts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ParityContractTest extends SolverContract<Grid, Optional<Play>> {
    /** Rows, columns, and how many of all the 0/1 grids of that size are won. */
    private static final int[][] WON = {
        {1, 3, 7},
        {3, 1, 7},
        {2, 2, 10},
        {2, 3, 32},
        {3, 2, 32},
        {2, 4, 98},
        {4, 2, 98},
        {3, 3, 191},
        {3, 4, 1135},
        {4, 3, 1135},
        {4, 4, 10_929}
    };

    ParityContractTest() {
        super(Parity.GAME);
    }

    @Override
    protected String expected(Grid grid) {
        return Oracle.isWon(grid) ? "YES" : "NO";
    }

    @Override
    protected void replay(Grid grid, Optional<Play> answer) {
        answer.ifPresent(play -> assertThat(Rules.wins(grid, play))
                .as(() -> play + " on\n" + Texts.write(game, grid))
                .isTrue());
    }

    @Test
    void theOracleWinsTheKnownNumberOfSmallGrids() {
        for (int[] size : WON) {
            assertThat(Rules.everyGrid(size[0], size[1]).stream().filter(Oracle::isWon))
                    .hasSize(size[2]);
        }
    }

    @TestFactory
    Stream<DynamicTest> winsTheKnownNumberOfSmallGrids() {
        return Stream.of(WON).flatMap(size -> {
            List<Grid> grids = Rules.everyGrid(size[0], size[1]);
            return forEachSolver(solver -> {
                int won = 0;
                for (Grid grid : grids) {
                    Optional<Play> answer = solver.solve(grid);
                    replay(grid, answer);
                    won += answer.isPresent() ? 1 : 0;
                }
                assertThat(won).as("%dx%d", size[0], size[1]).isEqualTo(size[2]);
            });
        });
    }
}
