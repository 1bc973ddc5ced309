package dev.gridgames.parity;

import org.jspecify.annotations.Nullable;

/** The rules of cutting: which cuts a grid has, and which pieces two of them leave. */
final class Pieces {
    interface Scales {
        /** Weighs the piece below row {@code above} and past column {@code before}, either of which may be 0. */
        boolean isOdd(int above, int before, int bottom, int right);
    }

    private Pieces() {}

    /** Numbers the cuts from 1, the horizontal ones first. */
    static Cut cut(Grid grid, int number) {
        return number < grid.rows() ? new Cut(true, number) : new Cut(false, number - grid.rows() + 1);
    }

    /** Returns the first odd piece, in reading order, that two cuts leave. */
    static @Nullable Subgrid firstOdd(Grid grid, Cut cut, Cut reply, Scales scales) {
        for (int above = 0, bottom; above < grid.rows(); above = bottom) {
            bottom = Math.min(bound(cut, true, above, grid.rows()), bound(reply, true, above, grid.rows()));
            for (int before = 0, right; before < grid.columns(); before = right) {
                right = Math.min(
                        bound(cut, false, before, grid.columns()), bound(reply, false, before, grid.columns()));
                if (scales.isOdd(above, before, bottom, right)) {
                    return new Subgrid(above + 1, before + 1, bottom, right);
                }
            }
        }
        return null;
    }

    /** Returns the line at which a cut ends a piece that starts past {@code from}, or the border if it does not. */
    private static int bound(Cut cut, boolean horizontal, int from, int border) {
        return cut.horizontal() == horizontal && cut.after() > from ? cut.after() : border;
    }
}
