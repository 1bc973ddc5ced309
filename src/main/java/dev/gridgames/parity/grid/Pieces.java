package dev.gridgames.parity.grid;

import org.jspecify.annotations.Nullable;

/** The rules of cutting: which cuts a grid has, and which pieces two of them leave. */
public final class Pieces {
    /** Weighs the piece below row {@code top} and to the right of column {@code left}, either of which may be 0. */
    public interface Scales<T> {
        /** Returns nothing for an even piece. */
        @Nullable
        T ifOdd(int top, int left, int bottom, int right);
    }

    private Pieces() {}

    /** Numbers the cuts from 1, the horizontal ones first. */
    public static CutLine cut(Cells grid, int number) {
        return number < grid.rows ? new CutLine(true, number) : new CutLine(false, number - grid.rows + 1);
    }

    /** Returns what the scales say of the first odd piece, in reading order, that two cuts leave. */
    public static <T> @Nullable T firstOdd(Cells grid, CutLine cut, CutLine reply, Scales<T> scales) {
        for (int top = 0, bottom; top < grid.rows; top = bottom) {
            bottom = Math.min(bound(cut, true, top, grid.rows), bound(reply, true, top, grid.rows));
            for (int left = 0, right; left < grid.columns; left = right) {
                right = Math.min(bound(cut, false, left, grid.columns), bound(reply, false, left, grid.columns));
                T odd = scales.ifOdd(top, left, bottom, right);
                if (odd != null) {
                    return odd;
                }
            }
        }
        return null;
    }

    /** Returns the line at which a cut ends a piece that starts past {@code from}, or the border if it does not. */
    private static int bound(CutLine cut, boolean horizontal, int from, int border) {
        return cut.horizontal() == horizontal && cut.after() > from ? cut.after() : border;
    }
}
