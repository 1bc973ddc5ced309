package dev.gridgames.dots;

/** Reaches the step that the searches over chains and loops share, which is not public. */
public final class Decomposition {
    private Decomposition() {}

    public static Object of(Board board) {
        return Components.of(board);
    }
}
