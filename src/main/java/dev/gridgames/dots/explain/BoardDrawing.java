package dev.gridgames.dots.explain;

import dev.gridgames.Picture;
import dev.gridgames.dots.Analysis;
import dev.gridgames.dots.Analysis.EdgeMargin;
import dev.gridgames.dots.Board;
import dev.gridgames.dots.Edge;
import dev.gridgames.dots.Side;
import java.util.List;

/** Draws a board as SVG: drawn edges as walls, and an endgame's chains in blue and its loops in orange. */
public final class BoardDrawing {
    private static final int MAX_SIDE = 100;
    private static final String BEST = "#e0245e";

    private final Board board;
    private final List<Lettering.Placed> components;

    /** The side of a box, and the room around the board, in pixels. */
    private final int box;

    private final int border;

    private BoardDrawing(Board board, int box, int border) {
        this.board = board;
        this.components = Lettering.of(board);
        this.box = box;
        this.border = border;
    }

    public static boolean fits(Board board) {
        return Math.max(board.rows(), board.columns()) <= MAX_SIDE;
    }

    public static Picture plain(Board board) {
        return new BoardDrawing(board, 28, 14).with("");
    }

    /** Adds the numbers of the rows and columns, the margin of each undrawn edge, the letters, and a legend. */
    public static Picture annotated(Board board, Analysis analysis) {
        BoardDrawing drawing = new BoardDrawing(board, 56, 44);
        String marks = "<g text-anchor='middle' font-size='12'>" + drawing.coordinates() + drawing.letters()
                + drawing.margins(analysis) + "</g>";
        String legend = "A number on an edge is the margin for drawing it. The best are white on red.\n"
                + (drawing.components.isEmpty() ? "" : "A letter names a chain (blue) or a loop (orange).\n");
        return Picture.stack(List.of(drawing.with(marks), Picture.caption(legend)));
    }

    private String coordinates() {
        StringBuilder numbers = new StringBuilder("<g font-style='italic' opacity='.6'>");
        for (int row = 0; row < board.rows(); row++) {
            numbers.append(text(border / 4, at(row) + box / 2, Integer.toString(row + 1)));
        }
        for (int column = 0; column < board.columns(); column++) {
            numbers.append(text(at(column) + box / 2, border / 3, Integer.toString(column + 1)));
        }
        return numbers + "</g>";
    }

    private String letters() {
        StringBuilder letters = new StringBuilder("<g font-weight='bold'>");
        for (int index = 0; index < components.size(); index++) {
            for (int place : components.get(index).boxes().toIntArray()) {
                letters.append(text(left(place) + box / 2, top(place) + box / 2, Lettering.label(index)));
            }
        }
        return letters + "</g>";
    }

    private String margins(Analysis analysis) {
        StringBuilder margins = new StringBuilder();
        for (EdgeMargin undrawn : analysis.edges()) {
            Edge edge = undrawn.edge();
            int x = at(edge.dotColumn()) + (edge.isHorizontal() ? box / 2 : 0);
            int y = at(edge.dotRow()) + (edge.isHorizontal() ? 0 : box / 2);
            String number = Integer.toString(undrawn.margin());
            if (undrawn.margin() == analysis.margin()) {
                int halfWidth = 4 * number.length() + 4;
                margins.append("<rect x='" + (x - halfWidth) + "' y='" + (y - 9) + "' width='" + 2 * halfWidth
                        + "' height='18' rx='6' fill='" + BEST + "'/><g fill='#fff'>" + text(x, y, number) + "</g>");
            } else {
                margins.append(text(x, y, number));
            }
        }
        return margins.toString();
    }

    private Picture with(String marks) {
        String elements = "<path fill='#56b4e9' fill-opacity='.5' d='" + shading(false) + "'/>"
                + "<path fill='#e69f00' fill-opacity='.5' d='" + shading(true) + "'/>"
                + "<path stroke='currentColor' stroke-width='2.5' stroke-linecap='round' d='" + walls() + "'/>"
                + "<path stroke='currentColor' stroke-width='6' stroke-linecap='round' stroke-dasharray='0 " + box
                + "' d='" + dots() + "'/>" + marks;
        return new Picture(at(board.columns()) + border, at(board.rows()) + border / 2 + 7, elements);
    }

    private String shading(boolean loops) {
        StringBuilder path = new StringBuilder();
        for (Lettering.Placed placed : components) {
            if (placed.component().loop() == loops) {
                for (int place : placed.boxes().toIntArray()) {
                    path.append("M" + left(place) + " " + top(place) + "h" + box + "v" + box + "h-" + box + "z");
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
                    if (board.isDrawn(edge) && edge.equals(board.usualName(edge))) {
                        path.append("M" + at(edge.dotColumn()) + " " + at(edge.dotRow())
                                + (edge.isHorizontal() ? "h" : "v") + box);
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
            path.append("M" + border + " " + at(row) + "h" + (board.columns() * box + 1));
        }
        return path.toString();
    }

    private static String text(int x, int middleY, String content) {
        return "<text x='" + x + "' y='" + (middleY + 4) + "'>" + content + "</text>";
    }

    /** Returns the pixel of a row or column of dots. */
    private int at(int dot) {
        return border + dot * box;
    }

    private int left(int place) {
        return at(place % board.columns());
    }

    private int top(int place) {
        return at(place / board.columns());
    }
}
