package dev.gridgames.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Text in rows and columns, for every output alike.
 *
 * @param charts for a browser, a drawing at the end of the headings and of each row; or none
 * @param isMatrix whether it keeps its columns on a narrow screen, and scrolls
 */
record Table(List<String> headings, List<List<Cell>> rows, List<String> charts, boolean isMatrix) {
    /**
     * One cell. All but its text may be empty.
     *
     * @param aside a second, quieter figure
     * @param style a class of the style sheet
     * @param colour the colour of a dot before the text
     */
    record Cell(String text, String aside, String link, String style, String colour) {
        static Cell of(String text) {
            return new Cell(text, "", "", "", "");
        }

        String plain() {
            return aside.isEmpty() ? text : text + " (" + aside + ")";
        }
    }

    record Field(String heading, Cell cell) {}

    record Line(Cell name, List<Field> fields, String chart) {}

    static Table of(List<String> headings, List<List<String>> rows) {
        return new Table(headings, rows.stream().map(Table::cells).toList(), List.of(), false);
    }

    static List<Cell> cells(List<String> texts) {
        return texts.stream().map(Cell::of).collect(Collectors.toCollection(ArrayList::new));
    }

    /** For the templates, as is {@link #axis}. */
    List<Line> lines() {
        return IntStream.range(0, rows.size())
                .mapToObj(row -> new Line(
                        rows.get(row).get(0),
                        IntStream.range(1, headings.size())
                                .mapToObj(column -> new Field(
                                        headings.get(column), rows.get(row).get(column)))
                                .toList(),
                        charts.isEmpty() ? "" : charts.get(row + 1)))
                .toList();
    }

    String axis() {
        return charts.isEmpty() ? "" : charts.get(0);
    }

    String aligned() {
        List<List<Cell>> all =
                Stream.concat(Stream.of(cells(headings)), rows.stream()).toList();
        StringBuilder text = new StringBuilder();
        for (List<Cell> row : all) {
            StringBuilder line = new StringBuilder();
            for (int index = 0; index < row.size(); index++) {
                int column = index;
                int width = all.stream()
                        .mapToInt(each -> each.get(column).plain().length())
                        .max()
                        .orElseThrow();
                line.append("  ")
                        .append(row.get(column).plain())
                        .append(" ".repeat(width - row.get(column).plain().length()));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
