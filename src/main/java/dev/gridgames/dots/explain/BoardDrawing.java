package dev.gridgames.dots.explain;

import dev.gridgames.Picture;
import dev.gridgames.dots.board.EdgeMargins;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.board.Valuation;
import java.util.List;

/** Draws a board as SVG: drawn edges as walls, and an endgame's chains in blue and its loops in orange. */
public final class BoardDrawing {
    private static final int MAX_SIDE = 100;
    private static final String BEST = "#e0245e";

    /** The side of a box, and the room around the board, in pixels. */
    private static final int BOX = 56;

    private static final int BORDER = 44;

    private final Edges board;
    private final List<Lettering.Lettered> boxes;

    private BoardDrawing(Edges board) {
        this.board = board;
        this.boxes = Lettering.of(board);
    }

    public static boolean fits(Edges board) {
        return Math.max(board.rows(), board.columns()) <= MAX_SIDE;
    }

    /** Draws the board with the numbers of the rows and columns, the margins, the letters, and a legend. */
    public static Picture of(Edges board, Valuation valuation) {
        BoardDrawing drawing = new BoardDrawing(board);
        String marks = "<g text-anchor='middle' font-size='12'>" + drawing.coordinates() + drawing.letters()
                + drawing.margins(valuation) + "</g>";
        String legend = "A number on an edge is the margin for drawing it. The best are white on red.\n"
                + (drawing.boxes.isEmpty() ? "" : "A letter names a chain (blue) or a loop (orange).\n");
        return Picture.stack(List.of(drawing.with(marks), Picture.caption(legend)));
    }

    private String coordinates() {
        StringBuilder numbers = new StringBuilder("<g font-style='italic' opacity='.6'>");
        for (int row = 0; row < board.rows(); row++) {
            numbers.append(text(BORDER / 4, at(row) + BOX / 2, Integer.toString(row + 1)));
        }
        for (int column = 0; column < board.columns(); column++) {
            numbers.append(text(at(column) + BOX / 2, BORDER / 3, Integer.toString(column + 1)));
        }
        return numbers + "</g>";
    }

    private String letters() {
        StringBuilder letters = new StringBuilder("<g font-weight='bold'>");
        for (Lettering.Lettered box : boxes) {
            letters.append(text(at(box.column()) + BOX / 2, at(box.row()) + BOX / 2, box.label()));
        }
        return letters + "</g>";
    }

    private String margins(Valuation valuation) {
        StringBuilder margins = new StringBuilder();
        EdgeMargins edges = new EdgeMargins(board, valuation);
        for (int index = 0; index < edges.size(); index++) {
            int edge = edges.edge(index);
            int x = at(board.column(edge)) + (board.isHorizontal(edge) ? BOX / 2 : 0);
            int y = at(board.row(edge)) + (board.isHorizontal(edge) ? 0 : BOX / 2);
            String number = Integer.toString(edges.margin(index));
            if (edges.margin(index) == valuation.margin()) {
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
                + "<path stroke='currentColor' stroke-width='6' stroke-linecap='round' stroke-dasharray='0 " + BOX
                + "' d='" + dots() + "'/>" + marks;
        return new Picture(at(board.columns()) + BORDER, at(board.rows()) + BORDER / 2 + 7, elements);
    }

    private String shading(boolean loops) {
        StringBuilder path = new StringBuilder();
        for (Lettering.Lettered box : boxes) {
            if (box.loop() == loops) {
                path.append("M" + at(box.column()) + " " + at(box.row()) + "h" + BOX + "v" + BOX + "h-" + BOX + "z");
            }
        }
        return path.toString();
    }

    private String walls() {
        StringBuilder path = new StringBuilder();
        for (int row = 0; row <= board.rows(); row++) {
            for (int column = 0; column <= board.columns(); column++) {
                if (column < board.columns() && board.isDrawn(board.edge(row, column, true))) {
                    path.append("M" + at(column) + " " + at(row) + "h" + BOX);
                }
                if (row < board.rows() && board.isDrawn(board.edge(row, column, false))) {
                    path.append("M" + at(column) + " " + at(row) + "v" + BOX);
                }
            }
        }
        return path.toString();
    }

    /** One dotted line a row; the extra pixel keeps its last dot. */
    private String dots() {
        StringBuilder path = new StringBuilder();
        for (int row = 0; row <= board.rows(); row++) {
            path.append("M" + BORDER + " " + at(row) + "h" + (board.columns() * BOX + 1));
        }
        return path.toString();
    }

    private static String text(int x, int middleY, String content) {
        return "<text x='" + x + "' y='" + (middleY + 4) + "'>" + content + "</text>";
    }

    /** Returns the pixel of a row or column of dots. */
    private static int at(int dot) {
        return BORDER + dot * BOX;
    }
}
