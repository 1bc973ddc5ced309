package dev.gridgames.bench.maintain;

import com.samskivert.mustache.Escapers;
import dev.gridgames.bench.command.Invocation;
import dev.gridgames.bench.data.Archive;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.plan.Catalogue;
import dev.gridgames.bench.report.Chart;
import dev.gridgames.bench.report.HeadToHead;
import dev.gridgames.bench.report.Matrix;
import dev.gridgames.bench.report.Page;
import dev.gridgames.bench.report.Ranking;
import dev.gridgames.bench.report.Report;
import dev.gridgames.bench.report.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

/** The tables and charts in the README and the docs, made from the saved runs so that no figure is typed by hand. */
@Command(
        name = "readme",
        description = "For maintainers: rewrite the figures in the README and the docs from the runs in results.")
public final class Readme implements Callable<Integer> {
    private static final List<String> PAGES = List.of("README.md", "docs/performance.md", "docs/gate.md");
    private static final Pattern REGION =
            Pattern.compile("(?s)(<!-- (\\w+): written by the readme command -->\n).*?(<!-- end of \\2 -->)");
    private static final int TRIALS = 10_000;
    private static final int TRIALS_OF_A_SLOWDOWN = 1000;

    @ParentCommand
    Invocation main;

    @Override
    public Integer call() throws IOException {
        for (Map.Entry<Path, String> file : files(main.home.project()).entrySet()) {
            Disk.write(file.getKey(), file.getValue());
        }
        return 0;
    }

    /** Returns each file as it should be, with every marked region filled in. */
    static Map<Path, String> files(Path project) throws IOException {
        Run reference = Archive.read(project.resolve("results/reference"));
        Map<Path, String> files =
                new LinkedHashMap<>(Map.of(project.resolve("docs/strategies.svg"), charts(reference)));
        for (String name : PAGES) {
            StringBuilder text = new StringBuilder();
            Matcher region = REGION.matcher(Files.readString(project.resolve(name)));
            while (region.find()) {
                Page figure = switch (region.group(2)) {
                    case "headline" ->
                        headline(reference, Catalogue.read(project).headline());
                    case "duel" -> new Page().table(HeadToHead.bySize(reference));
                    case "profiles" -> HeadToHead.profiles(reference, false);
                    case "yardsticks" -> yardsticks(reference);
                    case "races" -> races(project);
                    case "calibration" -> calibration(Disk.read(project.resolve(Calibration.FILE), Calibration.class));
                    default ->
                        throw new BenchException("The docs ask for a table '" + region.group(2)
                                + "', which the readme command does not make.");
                };
                region.appendReplacement(
                        text, Matcher.quoteReplacement(region.group(1) + figure.markdown() + region.group(3)));
            }
            files.put(project.resolve(name), region.appendTail(text).toString());
        }
        return files;
    }

    private static String charts(Run reference) {
        List<Chart> charts = Ranking.byGroup(reference).values().stream()
                .flatMap(group -> Chart.bySize(group).stream().limit(1))
                .toList();
        StringBuilder svg =
                new StringBuilder("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 820 " + 245 * charts.size()
                        + "' font-family='sans-serif' color='black'><rect width='100%' height='100%' fill='white'/>\n");
        for (int index = 0; index < charts.size(); index++) {
            svg.append("<text x='10' y='" + (245 * index + 22) + "' font-size='14' font-weight='600'>"
                            + Escapers.HTML.escape(charts.get(index).caption()) + "</text>")
                    .append("<svg x='66' y='" + (245 * index + 36) + "' width='620' height='204' overflow='visible'>"
                            + charts.get(index).svg() + "</svg>\n");
        }
        return svg + "</svg>\n";
    }

    private static Page headline(Run reference, List<String> shown) {
        Page page = new Page();
        Ranking.byGroup(reference)
                .values()
                .forEach(group -> page.table(new Matrix(
                                reference,
                                group.stream()
                                        .filter(ranking -> shown.contains(ranking.workload()))
                                        .toList())
                        .contests()));
        Map<String, String> facts = new Report(reference).facts();
        return page.text("Measured on " + facts.get("Machine") + ", with JDK " + facts.get("JDK") + " and the flags "
                + facts.get("Flags") + ".");
    }

    private static Page yardsticks(Run reference) {
        List<List<String>> rows = new ArrayList<>();
        for (Ranking ranking : Ranking.of(reference)) {
            ranking.rows().stream()
                    .filter(ranking::isScale)
                    .forEach(scale -> ranking.reference(scale)
                            .ifPresent(best -> rows.add(List.of(
                                    ranking.workload(),
                                    best.contender() + ", "
                                            + Numbers.time(best.time().value()),
                                    scale.contender() + ", "
                                            + Numbers.time(scale.time().value()),
                                    Numbers.ratio(best.over(scale).value())))));
        }
        return new Page().table(Table.of(List.of("Workload", "Fastest solver", "For scale", "Ratio"), rows));
    }

    private static Page races(Path project) throws IOException {
        List<List<String>> rows = new ArrayList<>();
        for (Path file : Disk.files(project.resolve("results/races")).stream()
                .filter(each -> each.endsWith(Archive.RUN))
                .toList()) {
            Run race = Archive.read(file);
            for (Ranking ranking : Ranking.of(race)) {
                ranking.rows()
                        .forEach(rival -> ranking.reference(rival)
                                .ifPresent(ours -> rows.add(List.of(
                                        race.workload(ranking.workload())
                                                .description()
                                                .replaceFirst("\\.$", ""),
                                        Numbers.time(ours.time().value()),
                                        Numbers.time(rival.time().value()),
                                        Numbers.ratio(rival.over(ours).value()),
                                        Numbers.ratio(rival.cpuNanos() / ours.cpuNanos())))));
            }
        }
        return new Page()
                .table(Table.of(List.of("Input", "Our time", "C++ time", "C++ over ours", "By CPU time"), rows));
    }

    private static Page calibration(Calibration recorded) {
        record Question(String text, Predicate<Calibration.Recorded> rows, double slowdown, double tolerance) {}
        List<List<Calibration.Recorded>> loads = List.of(recorded.idle(), recorded.busy());
        List<List<String>> lines = new ArrayList<>();
        for (boolean strict : List.of(false, true)) {
            lines.add(Stream.concat(
                            Stream.of("Runs of identical code that fail" + (strict ? " under strict" : "")),
                            loads.stream().map(rows -> share(Calibration.falseAlarms(rows, strict, TRIALS))))
                    .toList());
        }
        for (Question question : List.of(
                new Question("8% on a row that tolerates 5%", row -> row.tolerance() == 5, 1.08, 0),
                new Question("15% on a row that tolerates 10%", row -> row.tolerance() == 10, 1.15, 0),
                new Question("5% on a solver's row, with a tolerance of 3%", Calibration.Recorded::solver, 1.05, 3),
                new Question("25% on any row", row -> true, 1.25, 0))) {
            lines.add(Stream.concat(
                            Stream.of("Caught: " + question.text),
                            loads.stream()
                                    .map(rows -> Calibration.caught(
                                            rows.stream().filter(question.rows).toList(),
                                            question.slowdown,
                                            question.tolerance,
                                            TRIALS_OF_A_SLOWDOWN))
                                    .map(caught -> share(caught.getAverage()) + ", and " + share(caught.getMin())
                                            + " on the hardest row"))
                    .toList());
        }
        return new Page()
                .table(Table.of(List.of("Resampled", "Idle", "Busy"), lines))
                .text("The figures come from " + recorded.idle().get(0).nanos().size() + " idle and "
                        + recorded.busy().get(0).nanos().size() + " busy pairs of each of "
                        + recorded.idle().size() + " rows, resampled " + Numbers.count(TRIALS)
                        + " times for identical code and " + Numbers.count(TRIALS_OF_A_SLOWDOWN)
                        + " times for each slowdown. The machine was " + recorded.machine() + ".");
    }

    private static String share(double share) {
        return Numbers.percent(Math.rint(1e4 * share) / 1e4);
    }
}
