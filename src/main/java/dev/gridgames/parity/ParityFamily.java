package dev.gridgames.parity;

import dev.gridgames.Family;
import java.util.random.RandomGenerator;

/** The generated grids. All but {@link #RANDOM} must be read to the end. */
public enum ParityFamily implements Family<Grid> {
    LAST_ROW_CUT(4, "Dense, and won only by the last horizontal cut."),
    LAST_COLUMN_CUT(4, "Dense, and won only by the last vertical cut, after every other has been ruled out."),
    NO_CUT(4, "Dense, with every row and column even, yet no cut wins."),
    SPARSE(2, "Nearly empty, with a few scattered odd cells a line, so that no candidate cut drops out."),
    SPARSE_CORNER(2, "As sparse, with the last cell flipped. If square, every cut survives both scans and then loses."),
    NO_PIVOT(2, "Three odd cells. Almost every cut survives the scan, and all lose for want of a pivot."),
    RANDOM(1, "Random parities. An early exit: nearly all are lost within a few rows, so this times no scan.");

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
