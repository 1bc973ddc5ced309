package dev.gridgames.parity;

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
        Referee referee = new Referee(grid);
        Cut[] cuts = new Cut[grid.rows() + grid.columns() - 2];
        for (int index = 1; index <= cuts.length; index++) {
            cuts[index - 1] = index < grid.rows() ? new Cut(true, index) : new Cut(false, index - grid.rows() + 1);
        }
        return flipped -> {
            for (Cut cut : cuts) {
                if (referee.wins(flipped, cut)) {
                    return cut;
                }
            }
            return null;
        };
    }
}
