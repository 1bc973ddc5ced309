package dev.gridgames.parity;

import dev.gridgames.Picture;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Draws a grid's parities with its odd lines and winning play, as text or as a picture. */
final class GridDrawing {
    private static final int MAX_TEXT_SIDE = 40;
    private static final int MAX_PICTURE_SIDE = 100;
    private static final int CELL = 24;
    private static final int BORDER = 14;

    private final Grid grid;
    private final BitSet oddRows;
    private final BitSet oddColumns;
    private final Optional<Play> play;

    GridDrawing(Grid grid, BitSet oddRows, BitSet oddColumns, Optional<Play> play) {
        this.grid = grid;
        this.oddRows = oddRows;
        this.oddColumns = oddColumns;
        this.play = play;
    }

    Optional<String> text() {
        if (Math.max(grid.rows(), grid.columns()) > MAX_TEXT_SIDE) {
            return Optional.empty();
        }
        StringBuilder text = new StringBuilder();
        StringBuilder marks = new StringBuilder("  ");
        for (int column = 1; column <= grid.columns(); column++) {
            marks.append(oddColumns.get(column) ? " ^ " : "   ").append(cuts(false, column) ? " " : "");
        }
        for (int row = 1; row <= grid.rows(); row++) {
            StringBuilder line = new StringBuilder("  ");
            for (int column = 1; column <= grid.columns(); column++) {
                line.append(cell(row, column)).append(cuts(false, column) ? "|" : "");
            }
            text.append(oddRows.get(row) ? line + " <" : line.toString().stripTrailing())
                    .append('\n');
            if (cuts(true, row)) {
                text.append("  ").append("---".repeat(grid.columns())).append('\n');
            }
        }
        if (!oddColumns.isEmpty()) {
            text.append(marks.toString().stripTrailing()).append('\n');
        }
        text.append("  1 odd, . even; < ^ odd lines").append(play.isPresent() ? "; [ ] subgrid, ( ) pivot" : "");
        return Optional.of(text.append('\n').toString());
    }

    Picture picture() {
        if (Math.max(grid.rows(), grid.columns()) > MAX_PICTURE_SIDE) {
            return Picture.caption("The grid is too large to draw.");
        }
        StringBuilder svg = new StringBuilder("<g stroke='#888' stroke-width='.5' fill='none'>");
        for (int row = 1; row <= grid.rows(); row++) {
            for (int column = 1; column <= grid.columns(); column++) {
                String fill = grid.isOdd(row, column) ? "fill='#56b4e9'" : "";
                svg.append(rectangle(new Subgrid(row, column, row, column), fill));
            }
        }
        svg.append("</g>");
        int right = offset(grid.columns());
        int bottom = offset(grid.rows());
        oddRows.stream().forEach(row -> svg.append("<path d='M" + (right + 6) + " " + middle(row) + "l9-5v10z'/>"));
        oddColumns.stream()
                .forEach(column -> svg.append("<path d='M" + middle(column) + " " + (bottom + 6) + "l5 9h-10z'/>"));
        play.ifPresent(won -> {
            int at = offset(won.cut().after());
            String cut = won.cut().horizontal() ? "M2 " + at + "H" + (right + 12) : "M" + at + " 2V" + (bottom + 12);
            svg.append(rectangle(won.subgrid(), "fill='none' stroke='#e69f00' stroke-width='4'"));
            svg.append("<circle r='6' cx='" + middle(won.pivot().column()) + "' cy='"
                    + middle(won.pivot().row()) + "'/>");
            svg.append("<path stroke='#e0245e' stroke-width='3' stroke-dasharray='7 4' d='" + cut + "'/>");
        });
        String key = "Shaded: odd cells. Arrows: odd lines."
                + (play.isPresent() ? " Frame: subgrid. Dot: pivot. Dashes: cut." : "");
        return Picture.stack(List.of(new Picture(right + CELL, bottom + CELL, svg.toString()), Picture.caption(key)));
    }

    private String cell(int row, int column) {
        String parity = grid.isOdd(row, column) ? "1" : ".";
        if (play.isEmpty() || !play.get().subgrid().contains(row, column)) {
            return " " + parity + " ";
        }
        return play.get().pivot().row() == row && play.get().pivot().column() == column
                ? "(" + parity + ")"
                : "[" + parity + "]";
    }

    private boolean cuts(boolean horizontal, int after) {
        return play.isPresent() && play.get().cut().equals(new Cut(horizontal, after));
    }

    private static String rectangle(Subgrid cells, String style) {
        return "<rect x='" + offset(cells.left() - 1) + "' y='" + offset(cells.top() - 1) + "' width='"
                + (cells.right() - cells.left() + 1) * CELL + "' height='" + (cells.bottom() - cells.top() + 1) * CELL
                + "' " + style + "/>";
    }

    private static int offset(int cells) {
        return BORDER + cells * CELL;
    }

    private static int middle(int cell) {
        return offset(cell) - CELL / 2;
    }
}
