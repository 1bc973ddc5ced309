package dev.gridgames.parity;

/**
 * Josh's whole move.
 *
 * @param subgrid the cells that gain the pivot's coins
 * @param pivot a cell of the subgrid
 * @param cut his cut
 */
public record Play(Subgrid subgrid, Cell pivot, Cut cut) {}
