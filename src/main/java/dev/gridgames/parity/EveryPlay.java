package dev.gridgames.parity;

import java.util.Arrays;

/** Knows only the rules: every subgrid, every cut, and replies until one leaves an odd piece. */
final class EveryPlay extends EverySubgrid {
    EveryPlay() {
        super(16);
    }

    @Override
    public About about() {
        return new About("every subgrid and every pair of cuts", "O(N^3 M^3)", limits());
    }

    @Override
    Judge judge(Grid grid) {
        PrefixTable table = new PrefixTable(grid);
        Cut[] cuts = new Cut[grid.rows() + grid.columns() - 2];
        Arrays.setAll(cuts, index -> Pieces.cut(grid, index + 1));
        return flipped -> {
            Pieces.Scales<Boolean> scales = (top, left, bottom, right) -> {
                int added = flipped == null ? 0 : flipped.rowsWithin(top, bottom) * flipped.columnsWithin(left, right);
                return (table.piece(top, left, bottom, right) + added) % 2 == 0 ? null : Boolean.TRUE;
            };
            for (int cut = 0; cut < cuts.length; cut++) {
                if (beatsEveryReply(grid, cuts, cut, scales)) {
                    return cuts[cut];
                }
            }
            return null;
        };
    }

    private static boolean beatsEveryReply(Grid grid, Cut[] cuts, int cut, Pieces.Scales<Boolean> scales) {
        for (int reply = 0; reply < cuts.length; reply++) {
            if (reply != cut && Pieces.firstOdd(grid, cuts[cut], cuts[reply], scales) != null) {
                return false;
            }
        }
        return true;
    }
}
