package dev.gridgames.dots.explain;

import dev.gridgames.Picture;
import dev.gridgames.dots.Board;
import dev.gridgames.dots.Edge;
import dev.gridgames.dots.Side;
import java.util.List;
import java.util.Optional;

/** Draws an endgame: drawn edges as walls, chains in blue, loops in orange. */
public final class BoardDrawing {
    private static final int MAX_SIDE = 100;
    private static final int BOX = 28;
    private static final int BORDER = 14;

    private final Board board;
    private final List<Lettering.Placed> components;

    public BoardDrawing(Board board) {
        this.board = board;
        this.components = Lettering.of(board);
    }

    public Picture plain() {
        return with("");
    }

    public static boolean fits(Board board) {
        return Math.max(board.rows(), board.columns()) <= MAX_SIDE;
    }

    public Picture lettered(Optional<Edge> marked) {
        StringBuilder marks = new StringBuilder("<g text-anchor='middle' font-size='12'>");
        for (int index = 0; index < components.size(); index++) {
            for (int box : components.get(index).boxes().toIntArray()) {
                marks.append("<text x='" + (left(box) + BOX / 2) + "' y='" + (top(box) + BOX / 2 + 4) + "'>"
                        + Lettering.label(index) + "</text>");
            }
        }
        marks.append("</g>");
        marked.ifPresent(edge -> marks.append(
                "<path stroke='#e0245e' stroke-width='6' stroke-dasharray='4 2' d='" + segment(edge) + "'/>"));
        return with(marks.toString());
    }

    private Picture with(String marks) {
        String elements = "<path fill='#56b4e9' fill-opacity='.5' d='" + shading(false) + "'/>"
                + "<path fill='#e69f00' fill-opacity='.5' d='" + shading(true) + "'/>"
                + "<path stroke='currentColor' stroke-width='2.5' stroke-linecap='round' d='" + walls() + "'/>"
                + "<path stroke='currentColor' stroke-width='6' stroke-linecap='round' stroke-dasharray='0 " + BOX
                + "' d='" + dots() + "'/>" + marks;
        return new Picture(board.columns() * BOX + 2 * BORDER, board.rows() * BOX + 2 * BORDER, elements);
    }

    private String shading(boolean loops) {
        StringBuilder path = new StringBuilder();
        for (Lettering.Placed placed : components) {
            if (placed.component().loop() == loops) {
                for (int box : placed.boxes().toIntArray()) {
                    path.append("M" + left(box) + " " + top(box) + "h" + BOX + "v" + BOX + "h-" + BOX + "z");
                }
            }
        }
        return path.toString();
    }

    private String walls() {
        StringBuilder path = new StringBuilder();
        for (int row = 1; row <= board.rows(); row++) {
            for (int column = 1; column <= board.columns(); column++) {
                for (Side side : Side.values()) {
                    Edge edge = new Edge(row, column, side);
                    boolean drawnAlready = (side == Side.TOP && row > 1) || (side == Side.LEFT && column > 1);
                    if (!drawnAlready && board.isDrawn(edge)) {
                        path.append(segment(edge));
                    }
                }
            }
        }
        return path.toString();
    }

    /** One dotted line a row; the extra pixel keeps its last dot. */
    private String dots() {
        StringBuilder path = new StringBuilder();
        for (int row = 0; row <= board.rows(); row++) {
            path.append("M" + BORDER + " " + (BORDER + row * BOX) + "h" + (board.columns() * BOX + 1));
        }
        return path.toString();
    }

    private static String segment(Edge edge) {
        return "M" + (BORDER + edge.dotColumn() * BOX) + " " + (BORDER + edge.dotRow() * BOX)
                + (edge.isHorizontal() ? "h" : "v") + BOX;
    }

    private int left(int box) {
        return BORDER + box % board.columns() * BOX;
    }

    private int top(int box) {
        return BORDER + box / board.columns() * BOX;
    }
}
