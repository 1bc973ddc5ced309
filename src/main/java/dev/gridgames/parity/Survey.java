package dev.gridgames.parity;

/**
 * What a scan learns about each cut, as {@link Run}s. {@code aboveRow[x]} holds the odd columns of rows 1 to x, and
 * {@code leftOfColumn[y]} the odd rows of columns 1 to y. The last of each is thus about the whole grid. A scan may
 * stop as soon as the odd rows are {@link Run#BROKEN}.
 */
final class Survey {
    final long[] aboveRow;
    final long[] leftOfColumn;

    Survey(Grid grid) {
        aboveRow = new long[grid.rows() + 1];
        leftOfColumn = new long[grid.columns() + 1];
    }

    long oddColumns() {
        return aboveRow[aboveRow.length - 1];
    }

    long oddRows() {
        return leftOfColumn[leftOfColumn.length - 1];
    }
}
