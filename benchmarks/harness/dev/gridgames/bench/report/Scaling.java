package dev.gridgames.bench.report;

import dev.gridgames.suite.Workload;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hipparchus.stat.regression.SimpleRegression;

/** Time against size, for one family that was timed at several roughly square sizes. */
record Scaling(String game, String title, List<Series> series) {
    /** Fixed costs flatten the small end of a curve, so only this many of the largest sizes are fitted. */
    private static final int SIZES_FITTED = 3;

    record Point(String size, double cells, double nanos) {}

    /** One solver's points, smallest first. */
    record Series(String label, List<Point> points) {
        List<Point> fitted() {
            return points.subList(Math.max(0, points.size() - SIZES_FITTED), points.size());
        }

        /** Returns k in time = c x cells^k. */
        double exponent() {
            SimpleRegression fit = new SimpleRegression();
            fitted().forEach(point -> fit.addData(Math.log(point.cells()), Math.log(point.nanos())));
            return fit.getSlope();
        }
    }

    static List<Scaling> of(List<Ranking> rankings) {
        Map<String, List<Ranking>> families = new LinkedHashMap<>();
        for (Ranking ranking : rankings) {
            if (!ranking.isFromText() && Workload.isGenerated(ranking.workload())) {
                Workload size = Workload.parse(ranking.workload());
                if (size.rows() <= 2L * size.columns() && size.columns() <= 2L * size.rows()) {
                    String title = ranking.game() + "/" + size.family()
                            + ranking.fastest().row().variant();
                    families.computeIfAbsent(title, unused -> new ArrayList<>()).add(ranking);
                }
            }
        }
        return families.entrySet().stream()
                .map(family -> new Scaling(family.getValue().get(0).game(), family.getKey(), series(family.getValue())))
                .filter(scaling -> !scaling.series().isEmpty())
                .toList();
    }

    private static List<Series> series(List<Ranking> sizes) {
        Map<String, List<Point>> points = new LinkedHashMap<>();
        for (Ranking ranking : sizes) {
            Workload size = Workload.parse(ranking.workload());
            for (Ranking.Place place : ranking.places()) {
                points.computeIfAbsent(place.label(), label -> new ArrayList<>())
                        .add(new Point(
                                size.rows() + "x" + size.columns(),
                                (double) size.rows() * size.columns(),
                                place.time().value()));
            }
        }
        return points.entrySet().stream()
                .filter(solver -> solver.getValue().size() > 1)
                .map(solver -> new Series(
                        solver.getKey(),
                        solver.getValue().stream()
                                .sorted(Comparator.comparingDouble(Point::cells))
                                .toList()))
                .toList();
    }
}
