package dev.gridgames.parity;

import dev.gridgames.Family;
import java.util.random.RandomGenerator;

/** The generated grids. A solver must read all but {@link #RANDOM} to the end. */
public enum ParityFamily implements Family<Grid> {
    LAST_ROW_CUT(4, "Always won, and only by the last horizontal cut. About half of the cells are odd."),
    LAST_COLUMN_CUT(4, "Always won, and only by the last vertical cut. About half of the cells are odd."),
    NO_CUT(4, "Always lost, although every row and column is even. About half of the cells are odd."),
    SPARSE(2, "Always won, by the first cut. Each row and column has at most four odd cells."),
    SPARSE_CORNER(
            2,
            "Always lost if it is square, and always won if it is not. This is a sparse grid with its last cell"
                    + " flipped, so that the odd lines before every cut are none or one run."),
    NO_PIVOT(2, "Always lost. Only three cells are odd, and the one flip that would win holds none to be its pivot."),
    RANDOM(1, "Each cell is odd or even at random. Nearly all such grids are seen to be lost within a few rows.");

    private final int smallestSide;
    private final String description;

    ParityFamily(int smallestSide, String description) {
        this.smallestSide = smallestSide;
        this.description = description;
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public Grid generate(int rows, int columns, RandomGenerator random) {
        Grid.requireSize(rows, columns);
        if (Math.min(rows, columns) < smallestSide) {
            throw new IllegalArgumentException("found a size of " + rows + "x" + columns + ", expected at least "
                    + smallestSide + " a side for the family " + id());
        }
        GridMaker maker = new GridMaker(rows, columns, random);
        return switch (this) {
            case LAST_ROW_CUT -> maker.lastRowCut();
            case LAST_COLUMN_CUT -> maker.lastColumnCut();
            case NO_CUT -> maker.noCut();
            case SPARSE -> maker.sparse();
            case SPARSE_CORNER -> maker.sparseCorner();
            case NO_PIVOT -> maker.noPivot();
            case RANDOM -> maker.random();
        };
    }
}
