package dev.gridgames.bench.report;

import dev.gridgames.NamedSolver;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.suite.Suites;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;

/** Times on a log scale, as inline SVG. */
final class Charts {
    /** From Okabe and Ito's palette for colour-blind readers: those that show on both white and black. */
    private static final List<String> COLOURS =
            List.of("#888888", "#d55e00", "#e69f00", "#cc79a7", "#0072b2", "#009e73", "#56b4e9", "#9a7bd1");

    private static final String YARDSTICK = "currentColor";
    private static final int MOST_TICKS = 4;

    private Charts() {}

    /** A log scale that has some room around its values, and a few round ticks. */
    private record Scale(double low, double high) {
        static Scale over(DoubleStream values) {
            DoubleSummaryStatistics logs = values.map(Math::log10).summaryStatistics();
            double room = Math.max(0.05, 0.12 * (logs.getMax() - logs.getMin()));
            return new Scale(logs.getMin() - room, logs.getMax() + room);
        }

        /** Returns a value's place, in percent. */
        double at(double value) {
            return Math.rint(1000 * (Math.log10(value) - low) / (high - low)) / 10;
        }

        List<Double> ticks() {
            boolean wide = high - low > 2.5;
            List<Double> ticks = new ArrayList<>();
            for (int tick = 0; tick < MOST_TICKS; tick++) {
                double log = low + (high - low) * (tick + 0.5) / MOST_TICKS;
                ticks.add(
                        wide
                                ? Math.pow(10, Math.rint(log))
                                : new BigDecimal(Math.pow(10, log))
                                        .round(new MathContext(high - low > 1.2 ? 1 : 2))
                                        .doubleValue());
            }
            List<Double> apart = new ArrayList<>();
            for (double tick : ticks) {
                if (at(tick) > 8
                        && at(tick) < 92
                        && (apart.isEmpty() || at(tick) > at(apart.get(apart.size() - 1)) + 17)) {
                    apart.add(tick);
                }
            }
            return apart;
        }
    }

    /** One of our solvers has the same colour on every page. Other contenders take colours from the palette's far end. */
    static String colour(Run run, Row row) {
        List<String> ours = Suites.of(row.game()).stream()
                .flatMap(suite -> suite.game.solvers().stream())
                .map(NamedSolver::id)
                .toList();
        List<String> others = run.rows().stream()
                .map(Row::contender)
                .filter(label -> !ours.contains(label))
                .distinct()
                .toList();
        if (Ranking.isYardstick(row)) {
            return YARDSTICK;
        }
        int index =
                ours.contains(row.contender()) ? ours.indexOf(row.contender()) : -1 - others.indexOf(row.contender());
        return COLOURS.get(Math.floorMod(index, COLOURS.size()));
    }

    /** Returns an axis, and under it a strip for each row, with a point for each fork. */
    static List<String> strips(Run run, List<Row> rows) {
        Scale scale = Scale.over(rows.stream().flatMapToDouble(row -> Arrays.stream(Fork.nanos(row.forks()))));
        StringBuilder axis = new StringBuilder();
        StringBuilder grid = new StringBuilder();
        for (double tick : scale.ticks()) {
            axis.append(element("<text x='%s%%' y='15'>%s</text>", scale.at(tick), Numbers.time(tick)));
            grid.append(element("<line x1='%s%%' x2='%<s%%' y2='100%%'/>", scale.at(tick)));
        }
        List<String> strips = new ArrayList<>(List.of("<svg class='strip'>" + axis + "</svg>"));
        for (Row row : rows) {
            StringBuilder points = new StringBuilder();
            for (double nanos : Fork.nanos(row.forks())) {
                points.append(element("<circle cx='%s%%' cy='50%%' r='4'/>", scale.at(nanos)));
            }
            strips.add(element(
                    "<svg class='strip' role='img' aria-label='The time of each fork' fill='%s'>%s%s</svg>",
                    colour(run, row), grid, points));
        }
        return strips;
    }

    /** Draws time against cells, a line for each solver. */
    static String scaling(Run run, List<Scaling.Series> curves) {
        List<Scaling.Point> all =
                curves.stream().flatMap(series -> series.points().stream()).toList();
        Scale across = Scale.over(
                all.stream().mapToDouble(point -> (double) point.shape().cells()));
        Scale up = Scale.over(all.stream().mapToDouble(Scaling.Point::nanos));
        DoubleFunction<Double> x = cells -> Math.rint(55 + 2.8 * across.at(cells));
        DoubleFunction<Double> y = nanos -> Math.rint(180 - 1.8 * up.at(nanos));
        StringBuilder svg = new StringBuilder("<svg class='plot' viewBox='0 0 340 205' width='340' height='205'>");
        up.ticks()
                .forEach(tick -> svg.append(element(
                        "<line x1='55' x2='335' y1='%s' y2='%<s'/><text x='26' y='%<s' dy='4'>%s</text>",
                        y.apply(tick), Numbers.time(tick))));
        across.ticks()
                .forEach(tick -> svg.append(element(
                        "<line y2='180' x1='%s' x2='%<s'/><text x='%<s' y='197'>%s</text>",
                        x.apply(tick), Numbers.scaled(tick, "", "k", "M", "G"))));
        for (Scaling.Series series : curves) {
            String colour = colour(run, series.points().get(0).row());
            StringBuilder line = new StringBuilder();
            for (Scaling.Point point : series.points()) {
                double left = x.apply((double) point.shape().cells());
                line.append(element("%s,%s ", left, y.apply(point.nanos())));
                svg.append(element("<circle cx='%s' cy='%s' r='4' fill='%s'/>", left, y.apply(point.nanos()), colour));
            }
            svg.append(element("<polyline points='%s' fill='none' stroke='%s' stroke-width='2'/>", line, colour));
        }
        return svg + "</svg>";
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be one more dependency.
    private static String element(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }
}
