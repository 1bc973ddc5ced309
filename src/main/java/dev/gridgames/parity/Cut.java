package dev.gridgames.parity;

/**
 * A cut through the whole grid.
 *
 * @param horizontal whether it runs between rows rather than between columns
 * @param after the row above it, or the column to its left
 */
public record Cut(boolean horizontal, int after) {
    @Override
    public String toString() {
        return (horizontal ? "after row " : "after column ") + after;
    }
}
