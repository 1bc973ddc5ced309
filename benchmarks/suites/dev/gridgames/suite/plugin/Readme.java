package dev.gridgames.suite.plugin;

import dev.gridgames.bench.command.Invocation;
import dev.gridgames.bench.data.Archive;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.maintain.Calibration;
import dev.gridgames.bench.maintain.Calibration.Recorded;
import dev.gridgames.bench.report.Chart;
import dev.gridgames.bench.report.HeadToHead;
import dev.gridgames.bench.report.Page;
import dev.gridgames.bench.report.Ranking;
import dev.gridgames.bench.report.Report;
import dev.gridgames.bench.report.Strategies;
import dev.gridgames.bench.report.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

/** The tables and charts in the README and the docs, made from the saved runs so that no figure is typed by hand. */
@Command(
        name = "readme",
        description = "For maintainers: rewrite the figures in the README and the docs from the runs in results.")
final class Readme implements Callable<Integer> {
    private static final List<String> PAGES = List.of("README.md", "docs/performance.md", "docs/gate.md");
    private static final Pattern REGION =
            Pattern.compile("(?s)(<!-- (\\w+): written by the readme command -->\n).*?(<!-- end of \\2 -->)");
    private static final int TRIALS = 2000;
    private static final int TRIALS_OF_A_SLOWDOWN = 200;
    private static final double SMALL_SLOWDOWN = 1.08;

    @ParentCommand
    Invocation main;

    @Override
    public Integer call() throws IOException {
        Disk.write(main.home.top(), files(main.home.top()));
        return 0;
    }

    /** Returns each file as it should be, with every marked region filled in. */
    static Map<String, String> files(Path project) throws IOException {
        Run reference = Archive.read(project.resolve("results/reference"), new GameSuites());
        Map<String, String> files = new LinkedHashMap<>(Map.of("docs/strategies.svg", charts(reference)));
        for (String name : PAGES) {
            StringBuilder text = new StringBuilder();
            Matcher region = REGION.matcher(Files.readString(project.resolve(name)));
            while (region.find()) {
                Page figure = switch (region.group(2)) {
                    case "headline" -> headline(reference);
                    case "pair" -> HeadToHead.bySize(reference);

                    case "scales" -> scales(reference);
                    case "races" -> races(project);
                    case "calibration" -> calibration(Disk.read(project.resolve(Calibration.FILE), Calibration.class));
                    default ->
                        throw new BenchException("The docs ask for a table '" + region.group(2)
                                + "', which the readme command does not make.");
                };
                region.appendReplacement(
                        text, Matcher.quoteReplacement(region.group(1) + figure.markdown() + region.group(3)));
            }
            files.put(name, region.appendTail(text).toString());
        }
        return files;
    }

    private static String charts(Run reference) {
        StringBuilder svg = new StringBuilder();
        int top = 0;
        for (List<Ranking> group : Ranking.byGroup(reference)) {
            Chart chart = Chart.bySize(group).get(0);
            svg.append("<text x='10' y='" + (top + 22) + "' font-size='14' font-weight='600'>" + chart.caption()
                    + "</text>");
            svg.append("<svg x='66' y='" + (top + 36) + "' width='620' overflow='visible'>" + chart.svg() + "</svg>\n");
            top += 245;
        }
        return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 820 " + top
                + "' font-family='sans-serif' color='black'>" + "<rect width='100%' height='100%' fill='white'/>\n"
                + svg + "</svg>\n";
    }

    private static Page headline(Run reference) {
        List<List<String>> lines = new ArrayList<>();
        for (List<Ranking> group : Ranking.byGroup(reference)) {
            List<Row> rows = Strategies.of(group).orElseThrow().rows();
            for (Row row : rows.stream().filter(Row::isTimed).toList()) {
                lines.add(List.of(
                        row.contender,
                        row.workload,
                        Numbers.time(row.nanos()),
                        Numbers.ratio(row.nanos() / rows.get(0).nanos()),
                        Numbers.rate(1, row.nanos()),
                        Numbers.bytes(row.bytes())));
            }
        }
        Page page = new Page()
                .table(Table.of(
                        List.of(
                                "Strategy",
                                "Workload",
                                "Time of a solve",
                                "Against the fastest",
                                "Solves",
                                "Allocates"),
                        lines));
        Map<String, String> facts = Report.facts(reference);
        return page.text("Measured on " + facts.get("Machine") + ", with JDK " + facts.get("JDK") + " and the flags "
                + facts.get("Flags") + ".");
    }

    private static Page scales(Run reference) {
        List<List<String>> lines = new ArrayList<>();
        for (Ranking ranking : Ranking.of(reference)) {
            for (Row scale : ranking.rows().stream().filter(ranking::isScale).toList()) {
                Row best = ranking.reference(scale).orElseThrow();
                String fastest = best.contender + ", " + Numbers.time(best.nanos());
                String bare = scale.contender + ", " + Numbers.time(scale.nanos());
                lines.add(List.of(best.workload, fastest, bare, Numbers.ratio(best.nanos() / scale.nanos())));
            }
        }
        return new Page().table(Table.of(List.of("Workload", "Fastest solver", "For scale", "Ratio"), lines));
    }

    private static Page races(Path project) throws IOException {
        List<List<String>> lines = new ArrayList<>();
        for (Path file : Disk.files(project.resolve("results/races"))) {
            for (Ranking ranking : file.endsWith(Archive.RUN)
                    ? Ranking.of(Archive.read(file, new GameSuites()))
                    : List.<Ranking>of()) {
                Row ours = ranking.rows().get(0);
                Row rival = ranking.rows().get(1);
                String input = ranking.workload().description().replaceFirst("\\.$", "");
                String wall = Numbers.ratio(rival.nanos() / ours.nanos());
                String cpu = Numbers.ratio(rival.cpuNanos() / ours.cpuNanos());
                lines.add(List.of(input, Numbers.time(ours.nanos()), Numbers.time(rival.nanos()), wall, cpu));
            }
        }
        return new Page()
                .table(Table.of(List.of("Input", "Our time", "C++ time", "C++ over ours", "By CPU time"), lines));
    }

    private static Page calibration(Calibration recorded) {
        Map<String, Function<List<Recorded>, String>> questions = new LinkedHashMap<>();
        questions.put("Runs of identical code that fail", rows -> share(Calibration.falseAlarms(rows, TRIALS)));
        questions.put("Caught: a solver 8% slower", caught(SMALL_SLOWDOWN));
        questions.put("Caught: a solver twice as slow", caught(2));
        List<List<String>> lines = new ArrayList<>();
        questions.forEach((text, answer) ->
                lines.add(List.of(text, answer.apply(recorded.idle()), answer.apply(recorded.busy()))));
        return new Page()
                .table(Table.of(List.of("Resampled", "Idle", "Busy"), lines))
                .text("Each of " + recorded.idle().size() + " rows has "
                        + recorded.idle().get(0).nanos().size() / 2 + " idle and "
                        + recorded.busy().get(0).nanos().size() / 2 + " busy pairs. Each is resampled "
                        + Numbers.count(TRIALS) + " times for the first line, and "
                        + Numbers.count(TRIALS_OF_A_SLOWDOWN) + " times for each other. The machine was "
                        + recorded.machine() + ".")
                .text(shortfalls(recorded.idle()));
    }

    private static String shortfalls(List<Recorded> idle) {
        List<String> rows = new TreeMap<>(Calibration.caught(idle, SMALL_SLOWDOWN, TRIALS_OF_A_SLOWDOWN))
                .entrySet().stream()
                        .filter(row -> row.getValue() < 0.95)
                        .map(row -> row.getKey() + " (" + share(row.getValue()) + ")")
                        .toList();
        return "On an idle machine, each solver's row catches 8% at least 95 times in 100"
                + (rows.isEmpty() ? "." : ", except " + String.join(", ", rows) + ".");
    }

    private static Function<List<Recorded>, String> caught(double slowdown) {
        return rows -> {
            DoubleSummaryStatistics caught = Calibration.caught(rows, slowdown, TRIALS_OF_A_SLOWDOWN).values().stream()
                    .collect(Collectors.summarizingDouble(Double::doubleValue));
            return share(caught.getAverage()) + ", and " + share(caught.getMin()) + " on the hardest row";
        };
    }

    private static String share(double share) {
        return Numbers.percent(Math.rint(1e4 * share) / 1e4);
    }
}
