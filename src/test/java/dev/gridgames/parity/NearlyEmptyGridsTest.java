package dev.gridgames.parity;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Grids on which a scan's short cuts could go wrong, and which random ones seldom are. */
class NearlyEmptyGridsTest {
    private static final int ROWS = 16;
    private static final int COLUMNS = 200;

    /** The top and bottom rows are odd in these columns, so that no horizontal cut wins. */
    private static final int[] GUARDS = {150, 151, 153, 154};

    /** A stripe is {@code COLUMN:TOP-BOTTOM}, and its cells are odd. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
                    the same run gains a pivot | 1:3-4 1:7-8 2:7-8 200:3-4                  | YES 3 1 4 200 3 1 V 3
                    a pivotless run grows      | 1:3-4 1:7-8 2:7-8 3:5-6 200:3-6            | YES 3 1 6 200 3 1 V 3
                    a run ends in a clear word | 1:14-15 100:4-4 100:9-12 100:14-15 200:5-8 | NO
                    """)
    void bothScansAnswer(String name, String stripes, String answer) {
        int[][] coins = new int[ROWS][COLUMNS];
        for (int column : GUARDS) {
            coins[0][column - 1]++;
            coins[ROWS - 1][column - 1]++;
        }
        for (String stripe : stripes.split(" ", -1)) {
            String[] numbers = stripe.split("[:-]", -1);
            for (int row = Integer.parseInt(numbers[1]); row <= Integer.parseInt(numbers[2]); row++) {
                coins[row - 1][Integer.parseInt(numbers[0]) - 1]++;
            }
        }
        Grid grid = Grid.of(coins);
        assertThat(Oracle.isWon(grid)).isEqualTo(answer.startsWith("YES"));
        assertThat(Parity.GAME.check(grid, answer)).isEmpty();
        assertThat(Parity.GAME.format(ParitySolver.CASEWORK.solve(grid))).isEqualTo(answer);
        assertThat(Parity.GAME.format(ParitySolver.PREFIX_XOR.solve(grid))).isEqualTo(answer);
    }
}
