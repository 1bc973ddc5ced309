package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.report.Table.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hipparchus.stat.regression.SimpleRegression;

/** The contenders of one group on its featured workload: what each one does, what it costs, and how that grows. */
public record Strategies(Ranking featured, List<Ranking> sizes) {
    private static final int FEWEST_SIZES = 3;

    /** Returns nothing if the run features none of the group's workloads. */
    public static Optional<Strategies> of(List<Ranking> group) {
        return group.stream()
                .filter(ranking ->
                        ranking.run().featured.contains(ranking.workload().name())
                                && ranking.rivals().size() > 1)
                .findFirst()
                .map(featured -> new Strategies(
                        featured,
                        group.stream()
                                .filter(ranking -> ranking.family().equals(featured.family())
                                        && ranking.size().isPresent())
                                .toList()));
    }

    /** Returns the rows that compete, with the fastest first and those that have no time last. */
    public List<Row> rows() {
        return Stream.concat(
                        featured.rivals().stream(),
                        featured.rows().stream().filter(row -> !row.isTimed() && !featured.isScale(row)))
                .toList();
    }

    Page page() {
        List<List<Cell>> lines = new ArrayList<>();
        for (Row row : rows()) {
            Run.ContenderInfo info = featured.run().contender(row);
            lines.add(List.of(
                    Cell.of(row.contender),
                    Matrix.time(featured, sizes, row),
                    Cell.of(Numbers.rate(1, row.nanos())),
                    Cell.of(row.isTimed() ? Numbers.bytes(row.bytes()) : ""),
                    Cell.of(growth(row.contender)),
                    new Cell(info.idea(), "", "", "words"),
                    new Cell(info.cost(), "", "", "words")));
        }
        List<String> headings =
                List.of("Strategy", "Time", "Throughput", "Allocates", "Measured growth", "Idea", "Stated cost");
        String key = "One operation on " + featured.label() + ", with its ratio to the fastest. "
                + featured.workload().description()
                + " Growth is fitted to the sizes "
                + sizes.stream().map(each -> each.size().orElseThrow().text()).collect(Collectors.joining(", "))
                + " wherever a strategy takes three of them, and n is the product of the sides.";
        Page page = new Page().table(key, new Table(headings, lines));
        Chart.bySize(sizes).forEach(page::figure);
        return page;
    }

    /** Returns the power of the size that fits a contender's times best, by least squares on the logarithms. */
    private String growth(String contender) {
        SimpleRegression fit = new SimpleRegression();
        for (Ranking ranking : sizes) {
            ranking.of(contender)
                    .filter(Row::isTimed)
                    .ifPresent(row ->
                            fit.addData(Math.log(ranking.size().orElseThrow().product()), Math.log(row.nanos())));
        }
        return fit.getN() < FEWEST_SIZES ? "" : String.format(Locale.ROOT, "n^%.1f", fit.getSlope());
    }
}
