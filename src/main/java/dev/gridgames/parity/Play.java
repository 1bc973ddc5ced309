package dev.gridgames.parity;

import dev.gridgames.parity.grid.Move;
import dev.gridgames.parity.grid.Verdict;
import java.util.Optional;

/**
 * Josh's whole move.
 *
 * @param subgrid the cells that gain the pivot's coins
 * @param pivot a cell of the subgrid
 * @param cut his cut
 */
public record Play(Subgrid subgrid, Cell pivot, Cut cut) {
    static Optional<Play> of(Verdict verdict) {
        return verdict instanceof Move move
                ? Optional.of(new Play(
                        new Subgrid(move.top(), move.left(), move.bottom(), move.right()),
                        new Cell(move.pivotRow(), move.pivotColumn()),
                        new Cut(move.horizontal(), move.after())))
                : Optional.empty();
    }

    Move move() {
        return new Move(
                subgrid.top(),
                subgrid.left(),
                subgrid.bottom(),
                subgrid.right(),
                pivot.row(),
                pivot.column(),
                cut.horizontal(),
                cut.after());
    }
}
