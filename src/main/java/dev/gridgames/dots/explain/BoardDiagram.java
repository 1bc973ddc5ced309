package dev.gridgames.dots.explain;

import dev.gridgames.dots.Analysis;
import dev.gridgames.dots.Analysis.EdgeMargin;
import dev.gridgames.dots.Board;
import dev.gridgames.dots.Edge;
import java.util.Arrays;
import java.util.List;

/** Draws a board in characters, with its rows and columns numbered and each undrawn edge's margin in its place. */
final class BoardDiagram {
    /** The room for a row's number and half of a margin on the left border. */
    private static final int INDENT = 7;

    private final Board board;
    private final int margin;
    private final List<EdgeMargin> edges;

    /** The characters from one dot to the next: enough for a letter between two margins. */
    private final int pitch;

    /** Line 0 numbers the columns. The dots are on the odd lines. */
    private final char[][] lines;

    BoardDiagram(Board board, Analysis analysis) {
        this.board = board;
        this.margin = analysis.margin();
        this.edges = analysis.edges();
        int widest = edges.stream().mapToInt(edge -> label(edge).length()).max().orElse(0);
        this.pitch = widest <= 3 ? 6 : 10;
        this.lines = new char[2 * board.rows() + 2][INDENT + (board.columns() + 1) * pitch];
    }

    String text() {
        drawEveryWall();
        for (EdgeMargin undrawn : edges) {
            Edge edge = undrawn.edge();
            int line = 2 * edge.dotRow() + (edge.isHorizontal() ? 1 : 2);
            int dot = INDENT + edge.dotColumn() * pitch;
            if (edge.isHorizontal()) {
                Arrays.fill(lines[line], dot + 1, dot + pitch, ' ');
            }
            write(line, edge.isHorizontal() ? dot + pitch / 2 : dot, label(undrawn));
        }
        List<Lettering.Placed> components = Lettering.of(board);
        for (int index = 0; index < components.size(); index++) {
            for (int box : components.get(index).boxes().toIntArray()) {
                write(2 * (box / board.columns()) + 2, middleOf(box % board.columns()), Lettering.label(index));
            }
        }
        StringBuilder text = new StringBuilder();
        for (char[] line : lines) {
            text.append(new String(line).stripTrailing()).append('\n');
        }
        if (!edges.isEmpty()) {
            text.append("  A number on an edge is the margin for drawing it, and * marks the best.\n");
        }
        return text + (components.isEmpty() ? "" : "  A letter names a chain or a loop.\n");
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

    private String label(EdgeMargin edge) {
        return edge.margin() + (edge.margin() == margin ? "*" : "");
    }

    private int middleOf(int column) {
        return INDENT + column * pitch + pitch / 2;
    }

    private void write(int line, int centre, String text) {
        text.getChars(0, text.length(), lines[line], centre - text.length() / 2);
    }
}
