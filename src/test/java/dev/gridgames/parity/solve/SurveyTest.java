package dev.gridgames.parity.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.parity.ParityPropertiesTest;
import dev.gridgames.parity.grid.Cells;
import dev.gridgames.parity.grid.Run;
import dev.gridgames.parity.solve.Survey.Half;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import net.jqwik.api.Arbitrary;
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
        Survey words = new WordScan(grid);
        Survey cells = new CellScan(grid);
        assertThat(words.oddRows()).isEqualTo(cells.oddRows());
        if (words.oddRows() != Run.BROKEN) {
            assertThat(words.oddColumns()).isEqualTo(cells.oddColumns());
        }
        if (words.oddRows() != Run.BROKEN && words.oddColumns() != Run.BROKEN) {
            Repair rows = new Repair(grid, true, cells.oddRows(), cells.oddColumns());
            Repair columns = new Repair(grid, false, cells.oddColumns(), cells.oddRows());
            assertThat(halves(words::nextRowCut, rows)).isEqualTo(halves(cells::nextRowCut, rows));
            assertThat(halves(words::nextColumnCut, columns)).isEqualTo(halves(cells::nextColumnCut, columns));
        }
    }

    /** Returns the halves that a scan is bound to report. */
    private static List<Half> halves(IntFunction<Half> next, Repair repair) {
        List<Half> halves = new ArrayList<>();
        for (Half half = next.apply(0); half != null; half = next.apply(half.cut())) {
            if (repair.fits(half.odd())) {
                halves.add(half);
            }
        }
        return halves;
    }
}
