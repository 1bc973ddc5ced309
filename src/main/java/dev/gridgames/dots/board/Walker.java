package dev.gridgames.dots.board;

/** Follows a chain box by box. It draws each edge that it crosses, so what is still undrawn has not been walked. */
public final class Walker {
    /** By {@link Edges#side side}. */
    private static final int[] ROW_STEPS = {-1, 0, 1, 0};

    private static final int[] COLUMN_STEPS = {0, 1, 0, -1};

    private final Edges board;
    private final Clock clock;

    /** Hears of each step. This one only lets the walk go on. */
    public static class Visitor {
        public static final Visitor SILENT = new Visitor();

        /** Returns whether the walk may go on through the box that it has entered, which may be the outside. */
        public boolean enters(int edge, int box) {
            return true;
        }
    }

    /**
     * What a walk found.
     *
     * @param boxes how many it went in and out of
     * @param end the box that it stopped in, or {@link Edges#OUTSIDE}
     */
    public record Walk(int boxes, int end) {}

    /** The walker changes this board. */
    public Walker(Edges board, Clock clock) {
        this.board = board;
        this.clock = clock;
    }

    /** Crosses an edge into a box, and goes on for as long as there is just one way on. */
    public Walk walk(int first, int into, Visitor visitor) {
        int edge = first;
        int box = into;
        int row = board.row(box);
        int column = board.column(box);
        for (int boxes = 0; ; boxes++) {
            clock.tick(1);
            board.draw(edge);
            int exits = visitor.enters(edge, box) && box != Edges.OUTSIDE ? board.undrawnSides(box) : 0;
            if (exits == 0 || (exits & (exits - 1)) != 0) {
                return new Walk(boxes, box);
            }
            int side = Integer.numberOfTrailingZeros(exits);
            edge = board.side(box, side);
            row += ROW_STEPS[side];
            column += COLUMN_STEPS[side];
            box = board.box(row, column);
        }
    }
}
