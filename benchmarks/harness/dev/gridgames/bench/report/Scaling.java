package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.report.Table.Cell;
import dev.gridgames.suite.Suite;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.hipparchus.stat.regression.SimpleRegression;

/** Time against size, for one family that was timed at several square sizes. */
record Scaling(String family, List<Series> curves) {
    /** Fixed costs flatten the small end of a curve, so only this many of the largest sizes are fitted. */
    private static final int SIZES_FITTED = 3;

    record Point(Suite.Shape shape, Row row) {
        double nanos() {
            return row.time().value();
        }
    }

    /** One solver's points, smallest first. */
    record Series(List<Point> points) {
        List<Point> fitted() {
            return points.subList(Math.max(0, points.size() - SIZES_FITTED), points.size());
        }

        /** Returns k in time = c x cells^k. */
        double exponent() {
            SimpleRegression fit = new SimpleRegression();
            fitted().forEach(point -> fit.addData(Math.log((double) point.shape.cells()), Math.log(point.nanos())));
            return fit.getSlope();
        }
    }

    static List<Scaling> of(List<Ranking> rankings) {
        Map<String, Map<String, List<Point>>> families = new LinkedHashMap<>();
        for (Ranking ranking : rankings) {
            ranking.shape()
                    .filter(shape -> shape.rows() == shape.columns())
                    .ifPresent(shape -> ranking.places()
                            .forEach(place -> families.computeIfAbsent(
                                            ranking.game() + "/" + shape.family(), unused -> new LinkedHashMap<>())
                                    .computeIfAbsent(place.row().contender(), unused -> new ArrayList<>())
                                    .add(new Point(shape, place.row()))));
        }
        List<Scaling> scalings = new ArrayList<>();
        families.forEach((family, solvers) -> scalings.add(new Scaling(
                family,
                solvers.values().stream()
                        .filter(points -> points.size() >= SIZES_FITTED)
                        .map(points -> new Series(points.stream()
                                .sorted(Comparator.comparingLong(point -> point.shape.cells()))
                                .toList()))
                        .toList())));
        return scalings.stream().filter(scaling -> !scaling.curves.isEmpty()).toList();
    }

    void addTo(Page page, Run run) {
        List<List<Cell>> rows = new ArrayList<>();
        for (Series series : curves) {
            Row row = series.points.get(0).row;
            List<Cell> cells = Table.cells(List.of(
                    String.format(Locale.ROOT, "%.2f", series.exponent()),
                    series.fitted().stream()
                            .map(point -> point.shape.rows() + "x" + point.shape.columns())
                            .collect(Collectors.joining(", ")),
                    run.contender(row)
                            .map(Run.ContenderInfo::cost)
                            .filter(cost -> !cost.isEmpty())
                            .orElse(Numbers.NONE)));
            cells.add(0, new Cell(row.contender(), "", "", "", Charts.colour(run, row)));
            rows.add(cells);
        }
        page.heading(3, family)
                .table(new Table(List.of("Solver", "Exponent", "Fitted over", "Claimed cost"), rows, List.of(), false))
                .figure("Time against the number of cells", Charts.scaling(run, curves));
    }
}
