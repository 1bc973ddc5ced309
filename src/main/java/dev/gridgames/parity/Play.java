package dev.gridgames.parity;

import dev.gridgames.Output;

/**
 * Josh's whole move.
 *
 * @param subgrid the cells that gain the pivot's coins
 * @param pivot a cell of the subgrid
 * @param cut his cut
 */
public record Play(Subgrid subgrid, Cell pivot, Cut cut) {
    /** Adds the line of output, with its newline. */
    void print(Output output) {
        print(
                subgrid.top(),
                subgrid.left(),
                subgrid.bottom(),
                subgrid.right(),
                pivot.row(),
                pivot.column(),
                cut.horizontal(),
                cut.after(),
                output);
    }

    /** Takes the bare numbers, so that the compiler need not make a play that is only printed. */
    private static void print(
            int top,
            int left,
            int bottom,
            int right,
            int row,
            int column,
            boolean horizontal,
            int after,
            Output output) {
        output.ascii("YES ").number(top, ' ').number(left, ' ');
        output.number(bottom, ' ').number(right, ' ');
        output.number(row, ' ').number(column, ' ');
        output.letter(horizontal ? 'H' : 'V', ' ').number(after, '\n');
    }
}
