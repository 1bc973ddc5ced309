package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Numbers;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Text in rows and columns, for every output alike. */
public record Table(List<String> headings, List<List<Cell>> rows) {
    private static final String NOTE = "note";

    /**
     * One cell. All but its text may be empty.
     *
     * @param aside a second, quieter figure, and {@code under} a third on a line of its own
     * @param style a class of the style sheet
     */
    record Cell(String text, String aside, String under, String style) {
        static Cell of(String text) {
            return new Cell(text, "", "", "");
        }

        /** A note stands alone on its line, under the row that it belongs to. */
        boolean isNote() {
            return style.equals(NOTE);
        }

        String plain() {
            String more =
                    Stream.of(aside, under).filter(figure -> !figure.isEmpty()).collect(Collectors.joining(", "));
            return more.isEmpty() ? text : text + " (" + more + ")";
        }
    }

    /** Leaves out any column that has nothing to show. */
    public static Table of(List<String> headings, List<List<String>> lines) {
        Table table = new Table(new ArrayList<>(), new ArrayList<>());
        lines.forEach(line -> table.rows.add(new ArrayList<>()));
        for (int index = 0; index < headings.size(); index++) {
            int column = index;
            if (lines.stream().anyMatch(line -> !List.of("", Numbers.NONE).contains(line.get(column)))) {
                table.headings.add(headings.get(column));
                Iterator<List<Cell>> rows = table.rows.iterator();
                lines.forEach(line -> rows.next().add(Cell.of(line.get(column))));
            }
        }
        return table;
    }

    /** Returns this with a note under each row that has one. */
    Table withNotes(List<String> notes) {
        List<List<Cell>> lines = new ArrayList<>();
        for (int index = 0; index < rows.size(); index++) {
            lines.add(rows.get(index));
            if (!notes.get(index).isEmpty()) {
                lines.add(List.of(new Cell(notes.get(index), "", "", NOTE)));
            }
        }
        return new Table(headings, lines);
    }

    String aligned() {
        List<List<String>> all = new ArrayList<>(List.of(headings));
        rows.forEach(row -> all.add(row.stream().map(Cell::plain).toList()));
        String format = "";
        for (int index = 0; index < headings.size(); index++) {
            int column = index;
            format += "  %-"
                    + all.stream()
                            .filter(row -> row.size() == headings.size())
                            .mapToInt(row -> row.get(column).length())
                            .max()
                            .orElseThrow()
                    + "s";
        }
        StringBuilder text = new StringBuilder();
        for (List<String> row : all) {
            text.append(
                            row.size() == headings.size()
                                    ? format.formatted(row.toArray()).stripTrailing()
                                    : "      " + row.get(0))
                    .append('\n');
        }
        return text.toString();
    }
}
