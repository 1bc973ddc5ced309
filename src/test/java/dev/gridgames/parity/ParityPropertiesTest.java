package dev.gridgames.parity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.Texts;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;

class ParityPropertiesTest {
    @Provide
    static Arbitrary<Grid> grids() {
        Arbitrary<Grid> wide = grids(
                Arbitraries.integers().between(4, 12),
                Arbitraries.oneOf(
                        Arbitraries.integers().between(4, 20),
                        Arbitraries.of(63, 64, 65, 127, 128, 129, 256, 257, 700, 17_000)));
        Arbitrary<Grid> manyTiles = grids(Arbitraries.integers().between(62, 135), Arbitraries.of(200, 600, 1100));
        return Arbitraries.frequencyOf(Tuple.of(14, wide), Tuple.of(5, aroundAWord()), Tuple.of(1, manyTiles));
    }

    @Provide
    static Arbitrary<Grid> aroundAWord() {
        Arbitrary<Integer> sides = Arbitraries.of(4, 5, 7, 10, 63, 64, 65, 66);
        Arbitrary<Integer> shortSides = Arbitraries.integers().between(4, 9);
        Arbitrary<Integer> longSides = Arbitraries.integers().between(127, 131);
        return Arbitraries.oneOf(grids(sides, sides), grids(shortSides, longSides), grids(longSides, shortSides));
    }

    /** A family's grid, or an empty one, with up to three rectangles flipped: mostly near misses and odd wins. */
    private static Arbitrary<Grid> grids(Arbitrary<Integer> heights, Arbitrary<Integer> widths) {
        return Combinators.combine(Arbitraries.of(ParityFamily.class), heights, widths, Arbitraries.longs())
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
                            coins += Rules.contains(flip, new Cell(row, column)) ? 1 : 0;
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

    /**
     * Flipped rectangles seldom leave a late cut to win, so these grids are built backwards: a prefix table, dense or
     * sparse, in which one line is zero, and then a flip that may undo the win or only hide it.
     */
    @Property(seed = "5", tries = 3000)
    void bothScansFindTheSamePlantedCut(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int rows = random.nextInt(2, random.nextBoolean() ? 12 : random.nextInt(10) == 0 ? 600 : 140);
        int columns = random.nextInt(2, random.nextInt(8) == 0 ? 1200 : 270);
        int[][] prefixes = new int[rows + 1][columns + 1];
        int marks = random.nextBoolean() ? 2 * rows * columns : random.nextInt(1, 6) * Math.max(rows, columns);
        for (; marks > 0; marks--) {
            prefixes[random.nextInt(1, rows)][random.nextInt(1, columns)] ^= 1;
        }
        boolean horizontal = random.nextInt(4) == 0;
        int cut = random.nextInt(1, horizontal ? rows : columns);
        for (int along = 0; along <= (horizontal ? columns : rows); along++) {
            prefixes[horizontal ? cut : along][horizontal ? along : cut] = 0;
        }
        int top = random.nextInt(1, rows + 1);
        int left = random.nextInt(1, columns + 1);
        Subgrid flip = new Subgrid(top, left, random.nextInt(top, rows + 1), random.nextInt(left, columns + 1));
        Grid grid = Rules.grid(
                rows,
                columns,
                (row, column) -> prefixes[row][column]
                        + prefixes[row - 1][column]
                        + prefixes[row][column - 1]
                        + prefixes[row - 1][column - 1]
                        + (Rules.contains(flip, new Cell(row, column)) ? 1 : 0));

        Optional<Play> answer = ParitySolver.PREFIX_XOR.solve(grid);
        assertThat(answer).isEqualTo(ParitySolver.CASEWORK.solve(grid));
        assertThat(Parity.GAME.check(grid, Parity.GAME.format(answer))).isEmpty();
        if (grid.isOdd(top, left)) {
            assertThat(answer).isPresent();
        }
    }

    @Property(seed = "6", tries = 1000)
    void theDefaultSolverAgreesWithTheOracle(@ForAll("aroundAWord") Grid grid) {
        assertThat(Parity.GAME.solve(grid).isPresent()).isEqualTo(Oracle.isWon(grid));
    }

    /** A winning play with another cut loses narrowly, so the reply that beats it may come anywhere. */
    @Property(seed = "7", tries = 600)
    void theRefereeNamesTheFirstWinningReplyAndAnOddPiece(@ForAll("aroundAWord") Grid grid, @ForAll long seed) {
        List<Cut> cuts = Rules.cuts(grid);
        Cut cut = cuts.get(new SplittableRandom(seed).nextInt(cuts.size()));
        Subgrid flipped = Parity.GAME.solve(grid).map(Play::subgrid).orElse(null);
        Referee.Refutation found = new Referee(grid).refute(flipped, cut);
        assertThat(found == null ? null : found.reply()).isEqualTo(Rules.firstWinningReply(grid, flipped, cut));
        if (found != null) {
            int coins = 0;
            for (int row = found.oddPiece().top(); row <= found.oddPiece().bottom(); row++) {
                for (int column = found.oddPiece().left();
                        column <= found.oddPiece().right();
                        column++) {
                    coins += Rules.coins(grid, flipped, new Cell(row, column));
                }
            }
            assertThat(coins).isOdd();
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
        assertThat(Parity.GAME
                        .solve(ParityFamily.SPARSE.generate(rows, columns, random))
                        .map(Play::cut))
                .contains(new Cut(true, 1));
        ParityExplanation noCut = Parity.GAME.explain(ParityFamily.NO_CUT.generate(rows, columns, random));
        assertThat(List.of(noCut.oddRows(), noCut.oddColumns())).containsOnly(List.of());
        assertThat(noCut.play()).isEmpty();
        for (ParityFamily family : List.of(ParityFamily.SPARSE, ParityFamily.SPARSE_CORNER)) {
            assertThat(Oracle.everyHalfIsRepairable(family.generate(rows, columns, random)))
                    .isTrue();
        }
    }

    /** The benchmarks rely on these verdicts, so the oracle is asked and not only a solver. */
    @Property(seed = "8", tries = 300)
    void aFamilyIsWonOrLostAsItsDescriptionSays(
            @ForAll @IntRange(min = 2, max = 24) int rows,
            @ForAll @IntRange(min = 2, max = 24) int columns,
            @ForAll long seed) {
        for (ParityFamily family : EnumSet.complementOf(EnumSet.of(ParityFamily.RANDOM))) {
            for (int width : List.of(rows, columns)) {
                boolean fromTwoASide = family.compareTo(ParityFamily.SPARSE) >= 0;
                if (fromTwoASide || Math.min(rows, width) >= 4) {
                    Grid grid = family.generate(rows, width, new SplittableRandom(seed));
                    boolean won = Oracle.isWon(grid);
                    assertThat(family.description())
                            .containsPattern(
                                    family == ParityFamily.SPARSE_CORNER
                                            ? (won ? "won" : "lost") + " if it is " + (rows == width ? "square" : "not")
                                            : "^Always " + (won ? "won" : "lost"));
                    assertThat(Parity.GAME.solve(grid).isPresent()).isEqualTo(won);
                }
            }
        }
    }

    /** With odd rows and odd columns the flip is forced, so these are all the cuts that can win. */
    private static List<Cut> winningCuts(Grid grid) {
        ParityExplanation explanation = Parity.GAME.explain(grid);
        assertThat(List.of(explanation.oddRows(), explanation.oddColumns())).doesNotContain(List.of());
        Subgrid flip = explanation.play().orElseThrow().subgrid();
        return Rules.cuts(grid).stream()
                .filter(cut -> Rules.firstWinningReply(grid, flip, cut) == null)
                .toList();
    }
}
