package dev.gridgames.parity;

/**
 * A place in a grid.
 *
 * @param row its row, from 1
 * @param column its column, from 1
 */
public record Cell(int row, int column) {
    @Override
    public String toString() {
        return "(" + row + "," + column + ")";
    }
}
