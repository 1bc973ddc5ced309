package dev.gridgames.bench.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jetbrains.letsPlot.awt.plot.PlotSvgExport;

/** Static SVG charts from Lets-Plot, which needs neither a display nor fonts. Shape as well as colour tells series apart. */
final class Charts {
    /** Narrow enough for a phone. */
    private static final int WIDTH = 380;

    private static final int MOST_TICKS = 3;

    /** From Okabe and Ito's palette for colour-blind readers: those that show on both white and black. */
    private static final List<String> COLOURS =
            List.of("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#888888");

    private static final List<Integer> SHAPES = List.of(16, 17, 15, 18, 4, 3, 8);

    private static final String STYLE = "<style>.plt-container{color-scheme:light dark;background:Canvas}"
            + ".plt-container text{fill:CanvasText;font:12px sans-serif}</style>";

    private Charts() {}

    /** One dot for a solver on a workload. */
    record Dot(String workload, String solver, double nanos) {}

    /** Draws each row's time and interval on a log scale. */
    static String ranking(Ranking ranking) {
        List<Ranking.Place> places = new ArrayList<>(ranking.places());
        Collections.reverse(places);
        Map<String, Object> data = Map.of(
                "solver", column(places, Ranking.Place::label),
                "time", column(places, place -> place.time().value()),
                "low",
                        column(
                                places,
                                place -> place.time().hasInterval()
                                        ? place.time().low()
                                        : place.time().value()),
                "high",
                        column(
                                places,
                                place -> place.time().hasInterval()
                                        ? place.time().high()
                                        : place.time().value()));
        return plot(
                WIDTH,
                56 + 24 * places.size(),
                data,
                Map.of("x", "time", "y", "solver"),
                List.of(
                        Map.of("geom", "point", "color", COLOURS.get(4), "size", 4),
                        Map.of(
                                "geom",
                                "segment",
                                "color",
                                COLOURS.get(5),
                                "size",
                                1,
                                "mapping",
                                Map.of("x", "low", "xend", "high", "yend", "solver"))),
                List.of(logScale(
                        "x", places.stream().mapToDouble(place -> place.time().value()), Numbers::time)));
    }

    static String scaling(Scaling scaling) {
        List<Scaling.Point> points = scaling.series().stream()
                .flatMap(series -> series.points().stream())
                .toList();
        List<String> labels = scaling.series().stream()
                .flatMap(series -> Collections.nCopies(series.points().size(), series.label()).stream())
                .toList();
        return plot(
                WIDTH,
                340,
                Map.of(
                        "solver",
                        labels,
                        "cells",
                        column(points, Scaling.Point::cells),
                        "time",
                        column(points, Scaling.Point::nanos)),
                Map.of("x", "cells", "y", "time", "color", "solver", "shape", "solver"),
                List.of(Map.of("geom", "line", "show_legend", false), Map.of("geom", "point", "size", 4)),
                withSeries(
                        logScale(
                                "x",
                                points.stream().mapToDouble(Scaling.Point::cells),
                                cells -> Numbers.scaled(cells, "", "k", "M", "G") + " cells"),
                        logScale("y", points.stream().mapToDouble(Scaling.Point::nanos), Numbers::time)));
    }

    static String overview(List<Dot> dots) {
        List<String> workloads =
                new ArrayList<>(dots.stream().map(Dot::workload).distinct().toList());
        Collections.reverse(workloads);
        return plot(
                2 * WIDTH,
                120 + 26 * workloads.size(),
                Map.of(
                        "workload",
                        column(dots, Dot::workload),
                        "solver",
                        column(dots, Dot::solver),
                        "time",
                        column(dots, Dot::nanos)),
                Map.of("x", "time", "y", "workload", "color", "solver", "shape", "solver"),
                List.of(Map.of("geom", "point", "size", 5)),
                withSeries(
                        logScale("x", dots.stream().mapToDouble(Dot::nanos), Numbers::time),
                        Map.of("aesthetic", "y", "limits", workloads)));
    }

    private static List<Map<String, Object>> withSeries(Map<String, Object> horizontal, Map<String, Object> vertical) {
        Map<String, Object> legend = Map.of("name", "legend", "ncol", 2);
        return List.of(
                horizontal,
                vertical,
                Map.of("aesthetic", "color", "name", " ", "values", COLOURS, "guide", legend),
                Map.of("aesthetic", "shape", "name", " ", "values", SHAPES, "guide", legend));
    }

    /** Spans whole powers of ten, with room for the outer labels. */
    private static Map<String, Object> logScale(String axis, DoubleStream values, DoubleFunction<String> label) {
        double[] logs = values.map(Math::log10).sorted().toArray();
        int first = (int) Math.floor(logs[0]);
        int last = (int) Math.floor(logs[logs.length - 1]) + 1;
        int step = (last - first) / (axis.equals("x") ? MOST_TICKS : 2 * MOST_TICKS) + 1;
        double room = 0.15 * (last - first);
        List<Double> ticks = IntStream.iterate(first, power -> power <= last, power -> power + step)
                .mapToObj(power -> Math.pow(10, power))
                .toList();
        return Map.of(
                "aesthetic",
                axis,
                "trans",
                "log10",
                "breaks",
                ticks,
                "labels",
                column(ticks, label::apply),
                "limits",
                List.of(Math.pow(10, first - room), Math.pow(10, last + room)),
                "expand",
                List.of(0, 0));
    }

    private static String plot(
            int width,
            int height,
            Map<String, Object> data,
            Map<String, Object> mapping,
            List<Map<String, Object>> layers,
            List<Map<String, Object>> scales) {
        Map<String, Object> faint = Map.of("color", "rgba(128,128,128,0.3)", "blank", false);
        Map<String, Object> theme = Map.of(
                "name", "minimal",
                "plot_background", "blank",
                "legend_background", "blank",
                "legend_position", "bottom",
                "axis_title", "blank",
                "panel_grid", faint);
        Map<String, Object> spec = Map.of(
                "kind", "plot",
                "ggsize", Map.of("width", width, "height", height),
                "data", data,
                "mapping", mapping,
                "layers", layers,
                "scales", scales,
                "theme", theme);
        // The library's own style sheet is fixed to a light page, and hangs on ids that it draws at random.
        // Its legend keys are white too.
        return PlotSvgExport.INSTANCE
                .buildSvgImageFromRawSpecs(new HashMap<>(spec), null, false)
                .replaceFirst("(?s)<style.*?</style>", STYLE)
                .replace("fill=\"rgb(255,255,255)\"", "fill=\"none\"")
                .replaceAll(" (id|clip-path|clip-bounds-jfx)=\"[^\"]*\"", "")
                .replaceAll("(\\.\\d\\d)\\d+(?![\\dE])", "$1")
                .replaceAll("\\s*\n\\s*", "")
                .replaceFirst("<svg ", "<svg viewBox=\"0 0 " + width + " " + height + "\" ");
    }

    private static <T> List<Object> column(List<T> rows, Function<T, Object> value) {
        return rows.stream().map(value).toList();
    }
}
