package dev.gridgames.parity.solve;

import dev.gridgames.parity.grid.Cells;
import dev.gridgames.parity.grid.CutLine;
import dev.gridgames.parity.grid.Pieces;
import dev.gridgames.parity.grid.Run;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Knows only the rules: every subgrid, every cut, and replies until one leaves an odd piece. */
public final class EveryPlay extends EverySubgrid {
    private static final int MAX_SIDE = 16;

    /** The cuts of the largest grid, horizontal ones first. Those of every other grid are among them. */
    private static final CutLine[] CUTS = new CutLine[2 * MAX_SIDE];

    static {
        for (int after = 1; after <= MAX_SIDE; after++) {
            CUTS[after - 1] = new CutLine(true, after);
            CUTS[MAX_SIDE + after - 1] = new CutLine(false, after);
        }
    }

    public EveryPlay() {
        super(MAX_SIDE);
    }

    @Override
    public About about() {
        return new About("tries every subgrid with every pair of cuts, knowing only the rules", "O(N^3 M^3)", limits());
    }

    @Override
    Judge judge(Cells grid) {
        return new Replies(grid);
    }

    /** Keeps the flip in hand as two masks. */
    private static final class Replies implements Judge, Pieces.Scales<Boolean> {
        private final Cells grid;
        private final PrefixTable table;
        private final CutLine[] cuts;
        private long flippedRows;
        private long flippedColumns;

        Replies(Cells grid) {
            this.grid = grid;
            this.table = new PrefixTable(grid);
            this.cuts = Arrays.copyOf(CUTS, grid.rows + grid.columns - 2);
            System.arraycopy(CUTS, MAX_SIDE, cuts, grid.rows - 1, grid.columns - 1);
        }

        @Override
        public @Nullable CutLine winningCut(int top, int left, int bottom, int right) {
            flippedRows = lines(top - 1, bottom);
            flippedColumns = lines(left - 1, right);
            for (int cut = 0; cut < cuts.length; cut++) {
                if (beatsEveryReply(cut)) {
                    return cuts[cut];
                }
            }
            return null;
        }

        @Override
        public @Nullable Boolean ifOdd(int top, int left, int bottom, int right) {
            int added = Run.parity(flippedRows & lines(top, bottom)) & Run.parity(flippedColumns & lines(left, right));
            return table.piece(top, left, bottom, right) == added ? null : Boolean.TRUE;
        }

        /** Returns the lines past {@code before}, up to and including {@code last}. */
        private static long lines(int before, int last) {
            return (1L << last) - (1L << before);
        }

        private boolean beatsEveryReply(int cut) {
            for (int reply = 0; reply < cuts.length; reply++) {
                if (reply != cut && Pieces.firstOdd(grid, cuts[cut], cuts[reply], this) != null) {
                    return false;
                }
            }
            return true;
        }
    }
}
