package dev.gridgames.bench.report;

import com.samskivert.mustache.Escapers;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.suite.Shape;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.stat.regression.SimpleRegression;

/** Times on a log scale, as labelled lines. Its width is in percent and its text in pixels, so it reads well on any screen. */
public record Chart(String caption, List<Line> lines) {
    private static final int FEWEST_POINTS = 3;
    private static final int HEIGHT = 170;
    private static final int LINE_OF_TEXT = 14;
    private static final int LONGEST_LABEL = 18;

    /** From Okabe and Ito's palette for colour-blind readers: those that show on both white and black. */
    private static final List<String> COLOURS =
            List.of("#d55e00", "#0086d1", "#009e73", "#cc79a7", "#c98a00", "#9a7bd1", "#56b4e9", "#888888");

    /** {@code across} is its place from left to right, in any unit, and {@code tick} names that place. */
    record Point(double across, String tick, double nanos) {}

    record Line(String label, boolean dashed, List<Point> points) {
        Point last() {
            return points.get(points.size() - 1);
        }

        /** Returns k in time = c x cells^k. Fixed costs flatten the small end, so only the largest sizes count. */
        double exponent() {
            SimpleRegression fit = new SimpleRegression();
            points.subList(points.size() - FEWEST_POINTS, points.size())
                    .forEach(point -> fit.addData(point.across, Math.log(point.nanos)));
            return fit.getSlope();
        }
    }

    /** Returns a chart for each family that has enough sizes, the fullest first. */
    public static List<Chart> bySize(List<Ranking> group) {
        Map<String, List<Ranking>> families = group.stream()
                .filter(ranking -> ranking.shape().isPresent()
                        && !ranking.standsAlone()
                        && !ranking.rivals().isEmpty())
                .collect(Collectors.groupingBy(Ranking::family, LinkedHashMap::new, Collectors.toList()));
        families.values()
                .removeIf(sizes -> sizes.stream()
                                .map(ranking -> ranking.shape().orElseThrow().cells())
                                .distinct()
                                .count()
                        < FEWEST_POINTS);
        List<Chart> charts = new ArrayList<>();
        families.forEach((family, sizes) -> {
            Map<String, Line> lines = new LinkedHashMap<>();
            for (Ranking ranking : sizes) {
                Shape shape = ranking.shape().orElseThrow();
                ranking.rows().stream()
                        .filter(Row::isTimed)
                        .forEach(row -> lines.computeIfAbsent(
                                        row.contender(),
                                        label -> new Line(label, ranking.isScale(row), new ArrayList<>()))
                                .points
                                .add(new Point(
                                        Math.log((double) shape.cells()),
                                        shape.size(),
                                        row.time().value())));
            }
            lines.values().removeIf(line -> line.dashed && line.points.size() == 1);
            charts.add(new Chart(
                    family + ": time against size, on log scales. Lower is faster.", List.copyOf(lines.values())));
        });
        charts.sort(Comparator.comparingInt(chart -> -chart.points().size()));
        return charts;
    }

    /** Returns a line for each workload through the builds of a timeline, if the run has one. */
    static Optional<Chart> byCommit(Run run) {
        List<String> steps = run.contenders().stream()
                .flatMap(step -> step.follows().isEmpty() ? Stream.empty() : Stream.of(step.follows(), step.label()))
                .distinct()
                .toList();
        List<Line> lines = Ranking.of(run).stream()
                .map(ranking -> new Line(
                        ranking.label(),
                        false,
                        ranking.rows().stream()
                                .filter(row -> row.isTimed() && steps.contains(row.contender()))
                                .map(row -> new Point(
                                        steps.indexOf(row.contender()),
                                        row.contender().replaceFirst(".*@(.{1,7}).*", "$1"),
                                        row.time().value()))
                                .toList()))
                .filter(line -> line.points.size() >= FEWEST_POINTS)
                .toList();
        boolean oneChain = run.contenders().stream()
                        .filter(step -> step.follows().isEmpty() && steps.contains(step.label()))
                        .map(Run.ContenderInfo::label)
                        .distinct()
                        .count()
                == 1;
        return lines.isEmpty() || !oneChain
                ? Optional.empty()
                : Optional.of(new Chart("Time in each build, oldest first, on a log scale. Lower is faster.", lines));
    }

    /** Returns the drawing, whose labels stand outside its box: up to 56 pixels to the left and 130 to the right. */
    public String svg() {
        DoubleSummaryStatistics across =
                points().stream().mapToDouble(Point::across).summaryStatistics();
        DoubleSummaryStatistics logs =
                points().stream().mapToDouble(point -> Math.log10(point.nanos)).summaryStatistics();
        double room = Math.max(0.05, 0.05 * (logs.getMax() - logs.getMin()));
        double low = logs.getMin() - room;
        double high = logs.getMax() + room;
        ToDoubleFunction<Point> x =
                point -> Math.rint(1000 * (point.across - across.getMin()) / (across.getMax() - across.getMin())) / 10;
        DoubleFunction<Long> y = nanos -> Math.round(HEIGHT * (high - Math.log10(nanos)) / (high - low));
        StringBuilder svg = new StringBuilder(element(
                "<svg width='100%%' height='%s' overflow='visible' font-size='12' fill='currentColor'>", HEIGHT + 34));
        for (double tick : timeTicks(low, high)) {
            svg.append(element(
                    "<line x2='100%%' y1='%s' y2='%<s' stroke='#8884'/><text x='-8' y='%<s' dy='4' text-anchor='end'>%s</text>",
                    y.apply(tick), Numbers.time(tick)));
        }
        // A tick that would touch the one before it on a narrow screen goes on a second line, or is left out.
        double[] taken = {-100, -100};
        for (Point point : points().stream()
                .sorted(Comparator.comparingDouble(Point::across))
                .toList()) {
            double left = x.applyAsDouble(point);
            int level = left - taken[0] > 32 ? 0 : 1;
            if (left > taken[0] && left - taken[level] > 32) {
                taken[level] = left;
                svg.append(element(
                        "<line x1='%s%%' x2='%<s%%' y2='%s' stroke='#8884'/><text x='%1$s%%' y='%s' text-anchor='middle'>%s</text>",
                        left,
                        HEIGHT + level * LINE_OF_TEXT,
                        HEIGHT + (level + 1) * LINE_OF_TEXT,
                        Escapers.HTML.escape(point.tick)));
            }
        }
        StringBuilder labels = new StringBuilder();
        Map<Double, Long> lowestLabel = new HashMap<>();
        for (Line line : lines.stream()
                .sorted(Comparator.comparingDouble(each -> -each.last().nanos))
                .toList()) {
            svg.append(element(
                    "<g stroke='%s' fill='%<s' stroke-width='2' stroke-dasharray='%s'>",
                    colour(line), line.dashed ? "4" : "none"));
            for (int index = 0; index < line.points.size(); index++) {
                Point from = line.points.get(Math.max(0, index - 1));
                Point to = line.points.get(index);
                svg.append(element(
                        "<line x1='%s%%' y1='%s' x2='%s%%' y2='%s'/><circle cx='%3$s%%' cy='%4$s' r='3.5' stroke='none'/>",
                        x.applyAsDouble(from), y.apply(from.nanos), x.applyAsDouble(to), y.apply(to.nanos)));
            }
            svg.append("</g>");
            long top = lowestLabel.merge(
                    line.last().across,
                    y.apply(line.last().nanos),
                    (above, own) -> Math.max(own, above + LINE_OF_TEXT));
            String label = line.label.length() > LONGEST_LABEL
                    ? "\u2026" + line.label.substring(line.label.length() - LONGEST_LABEL + 1)
                    : line.label;
            labels.append(element(
                    "<text class='label' x='%s%%' y='%s' dx='8' dy='4' font-weight='600' fill='%s'>%s</text>",
                    x.applyAsDouble(line.last()), top, colour(line), Escapers.HTML.escape(label)));
        }
        return svg.append(labels).append("</svg>").toString();
    }

    private List<Point> points() {
        return lines.stream().flatMap(line -> line.points.stream()).toList();
    }

    private String colour(Line line) {
        return line.dashed ? COLOURS.get(COLOURS.size() - 1) : COLOURS.get(lines.indexOf(line) % COLOURS.size());
    }

    /** Returns a few round times between two logarithms. */
    private static List<Double> timeTicks(double low, double high) {
        if (high - low > 2) {
            int step = high - low > 7 ? 2 : 1;
            return IntStream.iterate((int) Math.ceil(low), power -> power <= high, power -> power + step)
                    .mapToObj(power -> Math.pow(10, power))
                    .toList();
        }
        return DoubleStream.of(0.15, 0.5, 0.85)
                .mapToObj(share -> new BigDecimal(Math.pow(10, low + share * (high - low)))
                        .round(new MathContext(high - low > 1 ? 1 : 2))
                        .doubleValue())
                .distinct()
                .toList();
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be one more dependency.
    private static String element(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }
}
