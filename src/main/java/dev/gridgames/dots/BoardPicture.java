package dev.gridgames.dots;

import dev.gridgames.Picture;
import dev.gridgames.dots.explain.BoardDrawing;
import java.util.Optional;

/** Draws a board: drawn edges as walls, chains in blue, loops in orange. */
public final class BoardPicture {
    private BoardPicture() {}

    /** Returns the board with no letters or marks, unless it is too large to draw or is no endgame. */
    public static Optional<Picture> of(Board board) {
        return BoardDrawing.fits(board) && Endgame.holds(board)
                ? Optional.of(new BoardDrawing(board).plain())
                : Optional.empty();
    }
}
