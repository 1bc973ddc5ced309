package dev.gridgames.bench.report;

import com.samskivert.mustache.Escapers;
import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import org.apache.commons.lang3.StringUtils;

/** Times on a log scale, as labelled lines. Its width is in percent and its text in pixels, so it suits any screen. */
public record Chart(String caption, List<Point> points) {
    private static final int FEWEST_PLACES = 3;
    private static final double WIDEST_BAR = 3;
    private static final int HEIGHT = 170;
    private static final int LINE_OF_TEXT = 14;

    /** The room for one character of the axis on a narrow screen, in percent. */
    private static final double CHARACTER = 4.3;

    /** From Okabe and Ito's palette for colour-blind readers: those that show on both white and black. */
    private static final List<String> COLOURS =
            List.of("#d55e00", "#0086d1", "#009e73", "#cc79a7", "#c98a00", "#9a7bd1", "#56b4e9", "#888888");

    private static final String TIME =
            "<line x2='100%%' y1='%s' y2='%<s' stroke='#8884'/><text x='-8' y='%<s' dy='4' text-anchor='end'>%s</text>";
    private static final String PLACE =
            "<line x1='%s%%' x2='%<s%%' y2='%s' stroke='#8884'/><text x='%1$s%%' y='%2$s' dy='14' text-anchor='middle'>%s</text>";
    private static final String STEP =
            "<line x1='%s%%' y1='%s' x2='%s%%' y2='%s' stroke='%s' stroke-width='2'/><circle cx='%3$s%%' cy='%4$s' r='3.5' fill='%5$s'/>";
    private static final String BAR =
            "<line class='bar' x1='%s%%' x2='%<s%%' y1='%s' y2='%s' stroke='%s' stroke-width='5' opacity='.45'/>";
    private static final String LABEL =
            "<text class='label' x='%s%%' y='%s' dx='8' dy='4' font-weight='600' fill='%s'>%s</text>";

    /** {@code across} is its place from left to right, in any unit, and {@code tick} names that place. */
    record Point(String line, double across, String tick, Estimate time) {
        double nanos() {
            return time.value();
        }

        /** Three forks that lie far apart have an interval so wide that it would flatten all else. */
        DoubleStream ends() {
            return time.hasInterval()
                    ? DoubleStream.of(
                            Math.max(time.low(), nanos() / WIDEST_BAR), Math.min(time.high(), nanos() * WIDEST_BAR))
                    : DoubleStream.of(nanos(), nanos());
        }
    }

    /** Returns a chart for each family that has enough sizes, the fullest first. */
    public static List<Chart> bySize(List<Ranking> group) {
        List<Chart> charts = new ArrayList<>();
        for (List<Ranking> sizes : Ranking.group(group, Ranking::family)) {
            List<Point> points = new ArrayList<>();
            for (Ranking ranking : sizes) {
                for (Row row : ranking.rows()) {
                    if (ranking.size().isPresent() && ranking.rivals().contains(row)) {
                        Size size = ranking.size().get();
                        points.add(new Point(row.contender, Math.log(size.product()), size.text(), row.time()));
                    }
                }
            }
            charts.add(
                    new Chart(sizes.get(0).family() + ": time against size, on log scales. Lower is faster.", points));
        }
        charts.removeIf(chart -> chart.places().size() < FEWEST_PLACES);
        charts.sort(Comparator.comparing(chart -> -chart.points.size()));
        return charts;
    }

    /** Returns a chart for each numeric parameter of a JMH class, with a line for each method and its other parameters. */
    static List<Chart> byParameter(List<Ranking> group) {
        List<Row> rows = group.stream()
                .filter(ranking -> ranking.label().contains("="))
                .flatMap(ranking -> ranking.rows().stream())
                .filter(row -> row.isTimed() && row.jmh != null)
                .toList();
        List<Chart> charts = new ArrayList<>();
        for (String name : rows.stream()
                .flatMap(row -> row.jmh.params().keySet().stream())
                .distinct()
                .toList()) {
            List<Row> having = rows.stream()
                    .filter(row -> row.jmh.params().containsKey(name))
                    .toList();
            List<String> values = having.stream()
                    .map(row -> row.jmh.params().get(name))
                    .distinct()
                    .toList();
            if (values.stream().allMatch(value -> value.matches("-?\\d+(\\.\\d+)?([eE]-?\\d{1,2})?"))) {
                boolean positive = values.stream().allMatch(value -> Double.parseDouble(value) > 0);
                List<Point> points = new ArrayList<>();
                for (Row row : having) {
                    Map<String, String> others = new TreeMap<>(row.jmh.params());
                    String value = others.remove(name);
                    double across = positive ? Math.log(Double.parseDouble(value)) : Double.parseDouble(value);
                    points.add(new Point(
                            Row.workloadOf(row.contender, others).replaceFirst("/", " "), across, value, row.time()));
                }
                points.sort(Comparator.comparingDouble(Point::across));
                charts.add(new Chart(
                        "Time against " + name + (positive ? ", on log scales." : ", on a log scale.")
                                + " Lower is faster.",
                        points));
            }
        }
        charts.removeIf(chart -> chart.places().size() < 2);
        return charts;
    }

    /** Returns a line for each workload through the builds of a timeline, if the run is one. */
    static Optional<Chart> byCommit(Run run) {
        List<String> labels =
                run.contenders.stream().map(Run.ContenderInfo::label).distinct().toList();
        List<Point> points = new ArrayList<>();
        for (Row row : run.rows) {
            int step = labels.indexOf(row.contender);
            if (step > 0 && !run.contender(row).follows().equals(labels.get(step - 1))) {
                return Optional.empty();
            }
            if (row.isTimed()) {
                String commit = row.contender.replaceFirst(".*@(.{1,7}).*", "$1");
                points.add(new Point(row.workload.replaceFirst(".*?/", ""), step, commit, row.time()));
            }
        }
        Chart chart = new Chart(
                "Time in each build, oldest first, on a log scale. A bar is the 95% interval. Lower is faster.",
                points);
        return chart.places().size() < FEWEST_PLACES ? Optional.empty() : Optional.of(chart);
    }

    /** Returns the drawing, whose labels stand outside its box: up to 56 pixels to the left and 130 to the right. */
    public String svg() {
        StringBuilder svg = new StringBuilder();
        add(svg, "<svg width='100%%' height='%s' overflow='visible' font-size='12' fill='currentColor'>", HEIGHT + 34);
        timeTicks().forEach(tick -> add(svg, TIME, y(tick), Numbers.time(tick)));
        // A tick that would touch the one before it goes on a second line, or is left out.
        double[] taken = {-100, -100};
        places().values().forEach(point -> {
            double half = CHARACTER * point.tick.length() / 2;
            double left = x(point) - half;
            int level = left > taken[0] ? 0 : 1;
            if (left > taken[level]) {
                taken[level] = x(point) + half;
                add(svg, PLACE, x(point), HEIGHT + level * LINE_OF_TEXT, Escapers.HTML.escape(point.tick));
            }
        });
        SortedMap<Point, String> ends =
                new TreeMap<>(Comparator.comparing(Point::nanos).reversed().thenComparing(Point::line));
        for (List<Point> line : Ranking.group(points, Point::line)) {
            String colour = COLOURS.get(ends.size() % COLOURS.size());
            Point from = line.get(0);
            for (Point to : line) {
                add(svg, STEP, x(from), y(from.nanos()), x(to), y(to.nanos()), colour);
                double[] bar = to.ends().toArray();
                add(svg, BAR, x(to), y(bar[0]), y(bar[1]), colour);
                from = to;
            }
            ends.put(from, colour);
        }
        Map<Double, Long> lowest = new HashMap<>();
        ends.forEach((end, colour) -> {
            long top = lowest.merge(end.across, y(end.nanos()), (above, own) -> Math.max(own, above + LINE_OF_TEXT));
            add(
                    svg,
                    LABEL,
                    x(end),
                    top,
                    colour,
                    Escapers.HTML.escape(StringUtils.abbreviateMiddle(end.line, "..", 17)));
        });
        return svg + "</svg>";
    }

    private SortedMap<Double, Point> places() {
        SortedMap<Double, Point> places = new TreeMap<>();
        points.forEach(point -> places.put(point.across, point));
        return places;
    }

    private double x(Point point) {
        double first = places().firstKey();
        return Math.rint(1000 * (point.across - first) / (places().lastKey() - first)) / 10;
    }

    private long y(double nanos) {
        return Math.round(HEIGHT * (edge(1) - Math.log10(nanos)) / (edge(1) - edge(-1)));
    }

    /** Returns the logarithm of the time at the top for 1, and at the bottom for -1. */
    private double edge(int side) {
        DoubleSummaryStatistics logs =
                points.stream().flatMapToDouble(Point::ends).map(Math::log10).summaryStatistics();
        return logs.getMin() / 2 + logs.getMax() / 2 + side * (0.05 + 0.54 * (logs.getMax() - logs.getMin()));
    }

    /** Returns the powers of ten in a wide range, and three round times in a narrow one. */
    private Set<Double> timeTicks() {
        double range = edge(1) - edge(-1);
        Set<Double> ticks = new TreeSet<>();
        for (double power = Math.ceil(edge(-1)); range > 2 && power <= edge(1); power += range > 8 ? 2 : 1) {
            ticks.add(Math.pow(10, power));
        }
        for (double share = 0.15; range <= 2 && share < 1; share += 0.35) {
            BigDecimal time = new BigDecimal(Math.pow(10, edge(-1) + share * range));
            ticks.add(time.round(new MathContext(range > 1 ? 1 : 2)).doubleValue());
        }
        return ticks;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be one more dependency.
    private static void add(StringBuilder svg, String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values));
    }
}
