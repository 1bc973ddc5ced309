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
        output.ascii("YES ").number(subgrid.top(), ' ').number(subgrid.left(), ' ');
        output.number(subgrid.bottom(), ' ').number(subgrid.right(), ' ');
        output.number(pivot.row(), ' ').number(pivot.column(), ' ');
        output.letter(cut.horizontal() ? 'H' : 'V', ' ').number(cut.after(), '\n');
    }
}
