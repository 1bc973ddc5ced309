package dev.gridgames.dots.explain;

import dev.gridgames.dots.board.EdgeMargins;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.board.Valuation;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Draws a board in characters, with its rows and columns numbered and each undrawn edge's margin in its place. */
public final class BoardDiagram {
    /** The room for a row's number and half of a margin on the left border. */
    private static final int INDENT = 7;

    private final Edges board;
    private final int margin;
    private final EdgeMargins edges;

    /** The characters from one dot to the next: enough for a letter between two margins. */
    private final int pitch;

    /** Line 0 numbers the columns. The dots are on the odd lines. */
    private final char[][] lines;

    public BoardDiagram(Edges board, Valuation valuation) {
        this.board = board;
        this.margin = valuation.margin();
        this.edges = new EdgeMargins(board, valuation);
        int widest = IntStream.range(0, edges.size())
                .map(index -> label(index).length())
                .max()
                .orElse(0);
        this.pitch = widest <= 3 ? 6 : 10;
        this.lines = new char[2 * board.rows() + 2][INDENT + (board.columns() + 1) * pitch];
    }

    public String text() {
        drawEveryWall();
        for (int index = 0; index < edges.size(); index++) {
            int edge = edges.edge(index);
            int line = 2 * board.row(edge) + (board.isHorizontal(edge) ? 1 : 2);
            int dot = INDENT + board.column(edge) * pitch;
            if (board.isHorizontal(edge)) {
                Arrays.fill(lines[line], dot + 1, dot + pitch, ' ');
            }
            write(line, board.isHorizontal(edge) ? dot + pitch / 2 : dot, label(index));
        }
        List<Lettering.Lettered> boxes = Lettering.of(board);
        for (Lettering.Lettered box : boxes) {
            write(2 * box.row() + 2, middleOf(box.column()), box.label());
        }
        StringBuilder text = new StringBuilder();
        for (char[] line : lines) {
            text.append(new String(line).stripTrailing()).append('\n');
        }
        if (edges.size() > 0) {
            text.append("  A number on an edge is the margin for drawing it, and * marks the best.\n");
        }
        return text + (boxes.isEmpty() ? "" : "  A letter names a chain or a loop.\n");
    }

    private void drawEveryWall() {
        for (int line = 0; line < lines.length; line++) {
            Arrays.fill(lines[line], ' ');
            if (line % 2 == 1) {
                Arrays.fill(lines[line], INDENT, INDENT + board.columns() * pitch, '-');
            }
            for (int column = 0; line > 0 && column <= board.columns(); column++) {
                lines[line][INDENT + column * pitch] = line % 2 == 1 ? '+' : '|';
            }
        }
        for (int row = 1; row <= board.rows(); row++) {
            write(2 * row, 2, Integer.toString(row));
        }
        for (int column = 0; column < board.columns(); column++) {
            write(0, middleOf(column), Integer.toString(column + 1));
        }
    }

    private String label(int index) {
        return edges.margin(index) + (edges.margin(index) == margin ? "*" : "");
    }

    private int middleOf(int column) {
        return INDENT + column * pitch + pitch / 2;
    }

    private void write(int line, int centre, String text) {
        text.getChars(0, text.length(), lines[line], centre - text.length() / 2);
    }
}
