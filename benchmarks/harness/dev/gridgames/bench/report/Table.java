package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Numbers;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Text in rows and columns, for every output alike. */
public record Table(List<String> headings, List<List<Cell>> rows) {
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

        String plain() {
            String more =
                    Stream.of(aside, under).filter(figure -> !figure.isEmpty()).collect(Collectors.joining(", "));
            return more.isEmpty() ? text : text + " (" + more + ")";
        }
    }

    /** Leaves out any column that has nothing to show. */
    public static Table of(List<String> headings, List<List<String>> rows) {
        List<Integer> shown = IntStream.range(0, headings.size())
                .filter(column ->
                        rows.stream().anyMatch(row -> !List.of("", Numbers.NONE).contains(row.get(column))))
                .boxed()
                .toList();
        return new Table(
                shown.stream().map(headings::get).toList(),
                rows.stream()
                        .map(row -> shown.stream().map(row::get).map(Cell::of).toList())
                        .toList());
    }

    String aligned() {
        List<List<String>> all = Stream.concat(
                        Stream.of(headings),
                        rows.stream().map(row -> row.stream().map(Cell::plain).toList()))
                .toList();
        StringBuilder text = new StringBuilder();
        for (List<String> row : all) {
            String line = IntStream.range(0, row.size())
                    .mapToObj(column -> "  " + row.get(column)
                            + " "
                                    .repeat(all.stream()
                                                    .mapToInt(each ->
                                                            each.get(column).length())
                                                    .max()
                                                    .orElseThrow()
                                            - row.get(column).length()))
                    .collect(Collectors.joining());
            text.append(line.stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
