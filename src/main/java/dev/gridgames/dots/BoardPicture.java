package dev.gridgames.dots;

import dev.gridgames.Picture;
import dev.gridgames.dots.explain.BoardDrawing;
import java.util.Optional;

/** Draws a board: drawn edges as walls, and an endgame's chains in blue and its loops in orange. */
public final class BoardPicture {
    private BoardPicture() {}

    /** Returns the board with no letters or marks, unless it is too large to draw. */
    public static Optional<Picture> of(Board board) {
        return BoardDrawing.fits(board) ? Optional.of(BoardDrawing.plain(board)) : Optional.empty();
    }
}
