package dev.gridgames.parity.grid;

/** A cut through the whole grid, after a row or after a column. */
public record CutLine(boolean horizontal, int after) {
    @Override
    public String toString() {
        return (horizontal ? "after row " : "after column ") + after;
    }
}
