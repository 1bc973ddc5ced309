package dev.gridgames.parity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.Texts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class ParityPropertiesTest {
    /** A family's grid, or an empty one, with up to three rectangles flipped: mostly near misses and odd wins. */
    @Provide
    Arbitrary<Grid> grids() {
        Arbitrary<Integer> widths = Arbitraries.oneOf(
                Arbitraries.integers().between(4, 20),
                Arbitraries.of(63, 64, 65, 127, 128, 129, 256, 257, 700, 17_000));
        return Combinators.combine(
                        Arbitraries.of(ParityFamily.class),
                        Arbitraries.integers().between(4, 12),
                        widths,
                        Arbitraries.longs())
                .as((family, rows, columns, seed) -> {
                    SplittableRandom random = new SplittableRandom(seed);
                    Grid base = family.generate(rows, columns, random);
                    List<Subgrid> flips = new ArrayList<>();
                    for (int count = random.nextInt(4); count > 0; count--) {
                        int top = random.nextInt(1, rows + 1);
                        int left = random.nextInt(1, columns + 1);
                        flips.add(new Subgrid(
                                top, left, random.nextInt(top, rows + 1), random.nextInt(left, columns + 1)));
                    }
                    return Rules.grid(rows, columns, (row, column) -> {
                        int coins = family != ParityFamily.RANDOM && base.isOdd(row, column) ? 1 : 0;
                        for (Subgrid flip : flips) {
                            coins += flip.contains(new Cell(row, column)) ? 1 : 0;
                        }
                        return coins;
                    });
                });
    }

    @Property(seed = "1", tries = 2000)
    void theSolversAgreeAndTheirPlaysWin(@ForAll("grids") Grid grid) {
        Optional<Play> answer = Parity.GAME.solve(grid);
        assertThat(ParitySolver.CASEWORK.solve(grid)).isEqualTo(answer);
        for (ParitySolver solver : ParitySolver.values()) {
            if (solver.refusal(grid).isEmpty()) {
                Optional<Play> other = solver.solve(grid);
                assertThat(other.isPresent()).as(solver.id()).isEqualTo(answer.isPresent());
                assertThat(Parity.GAME.check(grid, Parity.GAME.format(other))).isEmpty();
            }
        }
    }

    @Property(seed = "5", tries = 2000)
    void bothScansFindTheSameRuns(@ForAll("grids") Grid grid) {
        Survey words = new WordScan(grid);
        Survey cells = new CellScan(grid);
        assertThat(words.oddRows).isEqualTo(cells.oddRows);
        if (words.oddRows != Run.BROKEN) {
            assertThat(words.aboveRow).isEqualTo(cells.aboveRow);
            assertThat(Arrays.copyOfRange(words.leftOfColumn(), 1, grid.columns()))
                    .isEqualTo(Arrays.copyOfRange(cells.leftOfColumn(), 1, grid.columns()));
        }
    }

    @Property(seed = "2", tries = 500)
    void transposingAndMirroringKeepTheWinner(@ForAll("grids") Grid grid) {
        int rows = grid.rows();
        int columns = grid.columns();
        Grid transposed = Rules.grid(columns, rows, (row, column) -> grid.isOdd(column, row) ? 1 : 0);
        Grid mirrored = Rules.grid(rows, columns, (row, column) -> grid.isOdd(row, columns + 1 - column) ? 1 : 0);
        assertThat(List.of(
                        Parity.GAME.solve(transposed).isPresent(),
                        Parity.GAME.solve(mirrored).isPresent()))
                .containsOnly(Parity.GAME.solve(grid).isPresent());
    }

    @Property(seed = "3", tries = 200)
    void whatIsWrittenReadsBack(@ForAll("grids") Grid grid) {
        assertThat(Parity.GAME.parse(Texts.write(Parity.GAME, grid))).isEqualTo(grid);
    }

    @Property(seed = "4", tries = 300)
    void theFamiliesAreWhatTheySay(
            @ForAll @IntRange(min = 4, max = 70) int rows,
            @ForAll @IntRange(min = 4, max = 70) int columns,
            @ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        assertThat(winningCuts(ParityFamily.LAST_ROW_CUT.generate(rows, columns, random)))
                .containsExactly(new Cut(true, rows - 1));
        assertThat(winningCuts(ParityFamily.LAST_COLUMN_CUT.generate(rows, columns, random)))
                .containsExactly(new Cut(false, columns - 1));
        ParityExplanation noCut = Parity.GAME.explain(ParityFamily.NO_CUT.generate(rows, columns, random));
        assertThat(List.of(noCut.oddRows(), noCut.oddColumns())).containsOnly(List.of());
        assertThat(noCut.play()).isEmpty();
        for (ParityFamily family : List.of(ParityFamily.SPARSE, ParityFamily.SPARSE_CORNER)) {
            Survey sparse = new WordScan(family.generate(rows, columns, random));
            assertThat(sparse.aboveRow).doesNotContain(Run.BROKEN);
            assertThat(Arrays.copyOfRange(sparse.leftOfColumn(), 1, columns)).doesNotContain(Run.BROKEN);
        }
        assertThat(Parity.GAME.solve(ParityFamily.SPARSE_CORNER.generate(rows, rows, random)))
                .isEmpty();
        assertThat(Parity.GAME.solve(ParityFamily.NO_PIVOT.generate(rows, columns, random)))
                .isEmpty();
    }

    /** With odd rows and odd columns the flip is forced, so these are all the cuts that can win. */
    private static List<Cut> winningCuts(Grid grid) {
        ParityExplanation explanation = Parity.GAME.explain(grid);
        assertThat(List.of(explanation.oddRows(), explanation.oddColumns())).doesNotContain(List.of());
        Subgrid flip = explanation.play().orElseThrow().subgrid();
        Referee referee = new Referee(grid);
        return Rules.cuts(grid).stream()
                .filter(cut -> referee.refute(flip, cut) == null)
                .toList();
    }
}
