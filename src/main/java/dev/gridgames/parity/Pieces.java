package dev.gridgames.parity;

import org.jspecify.annotations.Nullable;

/** The rules of cutting. A grid's cuts are numbered from 1, the horizontal ones first. */
final class Pieces {
    /** Weighs the piece below row {@code above} and past column {@code before}, either of which may be 0. */
    interface Scales<T> {
        /** Returns nothing for an even piece. */
        @Nullable
        T ifOdd(int above, int before, int bottom, int right);
    }

    private Pieces() {}

    static int cuts(Grid grid) {
        return grid.rows() + grid.columns() - 2;
    }

    static Cut cut(Grid grid, int number) {
        return number < grid.rows() ? new Cut(true, number) : new Cut(false, number - grid.rows() + 1);
    }

    static int number(Grid grid, Cut cut) {
        return cut.horizontal() ? cut.after() : cut.after() + grid.rows() - 1;
    }

    /** Returns what the scales say of the first odd piece, in reading order, that two cuts leave. */
    static <T> @Nullable T firstOdd(Grid grid, int cut, int reply, Scales<T> scales) {
        int rows = grid.rows();
        for (int above = 0, bottom; above < rows; above = bottom) {
            bottom = end(above, cut, reply, rows);
            for (int before = 0, right; before < grid.columns(); before = right) {
                right = end(before, cut - rows + 1, reply - rows + 1, grid.columns());
                T odd = scales.ifOdd(above, before, bottom, right);
                if (odd != null) {
                    return odd;
                }
            }
        }
        return null;
    }

    /** Returns the first of two cuts and the border that lies past {@code from}. */
    private static int end(int from, int cut, int reply, int border) {
        return Math.min(Math.min(cut > from ? cut : border, reply > from ? reply : border), border);
    }
}
