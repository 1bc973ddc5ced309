package dev.gridgames.parity.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bits.Bits;
import dev.gridgames.parity.ParityPropertiesTest;
import dev.gridgames.parity.grid.Cells;
import dev.gridgames.parity.grid.Run;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SurveyTest {
    @Provide
    Arbitrary<Cells> grids() {
        return ParityPropertiesTest.cells();
    }

    /** Goes on past the first cut that wins, where a solver would stop. */
    @Property(seed = "5", tries = 2000)
    void bothScansFindTheSameHalves(@ForAll("grids") Cells grid) {
        Survey words = PrefixXor.survey(grid);
        Survey cells = new CellScan(grid);
        assertThat(words.oddRows()).isEqualTo(cells.oddRows());
        if (words.oddRows() != Run.BROKEN) {
            assertThat(words.oddColumns()).isEqualTo(cells.oddColumns());
        }
        if (words.oddRows() != Run.BROKEN && words.oddColumns() != Run.BROKEN) {
            Repair rows = new Repair(grid, true, cells.oddRows(), cells.oddColumns());
            Repair columns = new Repair(grid, false, cells.oddColumns(), cells.oddRows());
            assertThat(halves(words::nextRowCut, words::oddAbove, rows))
                    .isEqualTo(halves(cells::nextRowCut, cells::oddAbove, rows));
            assertThat(halves(words::nextColumnCut, words::oddLeftOf, columns))
                    .isEqualTo(halves(cells::nextColumnCut, cells::oddLeftOf, columns));
        }
    }

    /** The first column is odd in rows 4 and 9 to 12. The last column makes rows 5 to 8 odd too. */
    @Example
    void aRunEndsInABlankTile() {
        Cells grid = new Cells(16, 1100, new long[Cells.wordCount(16, 1100)]);
        for (int row = 4; row <= 12; row++) {
            Bits.flip(grid.words, row * grid.stride, row >= 5 && row <= 8 ? 1099 : 0);
        }
        bothScansFindTheSameHalves(grid);
    }

    /** Returns the halves that a scan is bound to report. */
    private static Map<Integer, Long> halves(IntUnaryOperator next, IntToLongFunction oddBefore, Repair repair) {
        Map<Integer, Long> halves = new TreeMap<>();
        for (int cut = next.applyAsInt(0); cut < repair.lines(); cut = next.applyAsInt(cut)) {
            long odd = oddBefore.applyAsLong(cut);
            if (repair.fits(odd)) {
                halves.put(cut, odd);
            }
        }
        return halves;
    }
}
