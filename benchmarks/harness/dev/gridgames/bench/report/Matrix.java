package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.plan.Workload;
import dev.gridgames.bench.report.Table.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One game at a glance: workloads by contenders, shaded by ratio, each cell linking to its detail. */
final class Matrix {
    /** The ratios to a workload's least time at which the shade darkens. */
    private static final double[] SHADES = {Row.CLOSE, 2, 10, 100};

    private final Run run;
    private final List<Ranking> rankings;
    private final List<String> footnotes = new ArrayList<>();

    Matrix(Run run, List<Ranking> ofOneGame) {
        this.run = run;
        this.rankings = ofOneGame;
    }

    /** Returns whether a workload times text or a command, and so has no solvers to compare. */
    static boolean standsAlone(Run run, Ranking ranking) {
        return run.purpose() == Run.Purpose.VERIFY
                && (run.workload(ranking.workload())
                                .filter(info -> info.textBytes() > 0)
                                .isPresent()
                        || Stream.of(Workload.Times.values())
                                .anyMatch(times -> ranking.of(times.label).isPresent()));
    }

    void addTo(Page page, boolean withFootnotes) {
        List<Ranking> contests =
                rankings.stream().filter(ranking -> !standsAlone(run, ranking)).toList();
        List<String> labels = Stream.concat(
                        run.contenders().stream()
                                .filter(info ->
                                        info.game().equals(rankings.get(0).game()))
                                .map(Run.ContenderInfo::label),
                        contests.stream()
                                .flatMap(ranking -> ranking.places().stream())
                                .map(place -> place.row().contender()))
                .distinct()
                .filter(label -> contests.stream()
                        .flatMap(ranking -> row(ranking, label).stream())
                        .anyMatch(row -> row.refusal().isEmpty() && !Ranking.isYardstick(row)))
                .toList();
        List<List<Cell>> rows = new ArrayList<>();
        for (Ranking ranking : contests) {
            rows.add(Stream.concat(
                            Stream.of(name(ranking)), labels.stream().map(label -> cell(ranking, label, withFootnotes)))
                    .toList());
        }
        page.table(
                new Table(Stream.concat(Stream.of("Workload"), labels.stream()).toList(), rows, List.of(), true));
        page.aside(IntStream.range(0, footnotes.size())
                .mapToObj(index -> "(" + (index + 1) + ") " + footnotes.get(index))
                .collect(Collectors.joining(" ")));
        page.table(new Table(
                List.of("Text or command", "Time", "95% interval", "Throughput", "Allocates"),
                rankings.stream()
                        .filter(ranking -> standsAlone(run, ranking))
                        .map(this::alone)
                        .toList(),
                List.of(),
                false));
    }

    private Cell cell(Ranking ranking, String label, boolean withFootnotes) {
        Optional<Row> row = row(ranking, label);
        if (row.isEmpty()) {
            return Cell.of(Numbers.NONE);
        }
        if (!row.get().failure().isEmpty()) {
            return new Cell("FAILED", "", link(ranking), "bad", "");
        }
        if (!row.get().isTimed()) {
            return new Cell(withFootnotes ? "(" + footnote(row.get()) + ")" : Numbers.NONE, "", "", "quiet", "");
        }
        Row fastest = ranking.solvers().stream()
                .map(Ranking.Place::row)
                .min(Comparator.comparingDouble(each -> each.time().value()))
                .orElseThrow();
        double ratio = row.get().over(fastest).value();
        return new Cell(
                Numbers.time(row.get().time().value()),
                fastest.contender().equals(label) ? "" : Numbers.ratio(ratio),
                link(ranking),
                "shade" + Arrays.stream(SHADES).filter(shade -> ratio > shade).count(),
                "");
    }

    private Optional<Row> row(Ranking ranking, String label) {
        return run.rows().stream()
                .filter(each -> each.name().equals(Row.name(ranking.workload(), label)))
                .findFirst();
    }

    /** Refusals that differ only in the figure found share a footnote. */
    private int footnote(Row row) {
        String note = "The solver refuses the workload: it "
                + row.refusal()
                        .replaceFirst("^found [\\d,]+ (.*), expected at most (.*)", "takes at most $2 $1")
                        .replaceFirst("^found .*, expected", "expects")
                + ".";
        if (!footnotes.contains(note)) {
            footnotes.add(note);
        }
        return footnotes.indexOf(note) + 1;
    }

    private List<Cell> alone(Ranking ranking) {
        Row row = ranking.places().get(0).row();
        long textBytes = run.workload(ranking.workload())
                .map(Run.WorkloadInfo::textBytes)
                .orElse(0L);
        List<Cell> cells = Table.cells(List.of(
                Numbers.time(row.time().value()),
                Numbers.interval(row.time(), Numbers::time),
                textBytes == 0
                        ? Numbers.NONE
                        : Numbers.bytes(1e9 * textBytes / row.time().value()) + "/s",
                Numbers.bytes(row.bytes())));
        cells.add(0, name(ranking));
        return cells;
    }

    private static Cell name(Ranking ranking) {
        return new Cell(ranking.workload().substring(ranking.game().length() + 1), "", link(ranking), "", "");
    }

    private static String link(Ranking ranking) {
        return "#" + Page.anchor(ranking.workload());
    }
}
