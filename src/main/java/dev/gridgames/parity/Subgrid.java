package dev.gridgames.parity;

import dev.gridgames.parity.grid.Area;

/**
 * A rectangle of cells, bounds included.
 *
 * @param top its first row
 * @param left its first column
 * @param bottom its last row
 * @param right its last column
 */
public record Subgrid(int top, int left, int bottom, int right) {
    @Override
    public String toString() {
        return new Area(top, left, bottom, right).toString();
    }
}
