package dev.gridgames.bench.report;

import java.util.List;
import java.util.stream.IntStream;

/** Text in rows and columns, for every output alike. A row of just two cells is a name and a note across the rest. */
record Table(List<String> headings, List<List<String>> cells) {
    record Cell(String heading, String text) {}

    record Line(String name, List<Cell> figures, boolean isNote) {}

    /** For the templates. */
    List<Line> lines() {
        return cells.stream()
                .map(row -> new Line(
                        row.get(0),
                        IntStream.range(1, row.size())
                                .mapToObj(column -> new Cell(headings.get(column), row.get(column)))
                                .toList(),
                        isNote(row)))
                .toList();
    }

    int noteSpan() {
        return headings.size() - 1;
    }

    String console() {
        StringBuilder text = new StringBuilder(consoleLine(headings));
        cells.forEach(row -> text.append(consoleLine(row)));
        return text.toString();
    }

    private String consoleLine(List<String> row) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < row.size(); column++) {
            String cell = row.get(column);
            line.append("  ").append(cell).append(" ".repeat(Math.max(0, width(column) - cell.length())));
        }
        return line.toString().stripTrailing() + "\n";
    }

    private int width(int column) {
        return cells.stream()
                .filter(row -> column == 0 || !isNote(row))
                .mapToInt(row -> row.get(column).length())
                .reduce(headings.get(column).length(), Math::max);
    }

    private boolean isNote(List<String> row) {
        return row.size() < headings.size();
    }
}
