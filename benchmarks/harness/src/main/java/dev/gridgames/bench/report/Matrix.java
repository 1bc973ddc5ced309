package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.report.Table.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One group at a glance: workloads by contenders. */
record Matrix(List<Ranking> rankings) {
    /** The ratios to a workload's least time at which the shade darkens. */
    private static final double[] SHADES = {2, 10, 100};

    /** Below this, a command's time is its start-up, and says nothing of its speed through text. */
    private static final long LEAST_TEXT = 50_000;

    Table contests() {
        List<Ranking> contests =
                rankings.stream().filter(ranking -> !ranking.standsAlone()).toList();
        List<String> labels = contests.stream()
                .flatMap(ranking -> ranking.rows().stream().filter(row -> !ranking.isScale(row)))
                .map(row -> row.contender)
                .distinct()
                .toList();
        List<String> headings = new ArrayList<>(labels);
        // Outside a contest, those that are ahead of the most others come first, so that a narrow screen shows them.
        if (!rankings.get(0).run().isContest()) {
            headings.sort(Comparator.comparing(label ->
                    -labels.stream().filter(other -> isAhead(label, other)).count()));
        }
        List<List<Cell>> lines = new ArrayList<>();
        for (Ranking ranking : contests) {
            List<Cell> cells = new ArrayList<>(List.of(Cell.of(ranking.labelWithCases())));
            for (String label : headings) {
                Row row = ranking.of(label).orElse(new Row("", label));
                Cell time = time(ranking, rankings, row);
                cells.add(new Cell(time.text(), time.aside(), Numbers.rate(1, row.nanos()), time.style()));
            }
            lines.add(cells);
        }
        headings.add(0, "Workload");
        return new Table(headings, lines);
    }

    Table loneRows() {
        List<List<String>> lines = new ArrayList<>();
        for (Ranking ranking : rankings) {
            Run.WorkloadInfo info = ranking.workload();
            double nanos = ranking.rows().get(0).nanos();
            if (ranking.standsAlone()) {
                String text = info.textBytes() < LEAST_TEXT ? "" : Numbers.bytes(1e9 * info.textBytes() / nanos) + "/s";
                lines.add(List.of(
                        info.name(),
                        Numbers.time(nanos),
                        text,
                        Numbers.rate(info.cases() > 1 ? info.cases() : 0, nanos)));
            }
        }
        return Table.of(List.of("Reader or command", "Time", "Text", "Cases"), lines);
    }

    /** Returns a row's time with its ratio, or in a word why it has none. */
    static Cell time(Ranking ranking, List<Ranking> group, Row row) {
        if (!row.isTimed()) {
            return row.failure.isEmpty()
                    ? Cell.of(row.refusal.isEmpty() ? Numbers.NONE : "refuses")
                    : new Cell("FAILED", "", "", "bad");
        }
        double behind = row.nanos() / ranking.rivals().get(0).nanos();
        long shade = Arrays.stream(SHADES).filter(ratio -> behind > ratio).count();
        return new Cell(
                Numbers.time(row.nanos()),
                ranking.reference(row)
                        .map(other -> Numbers.ratio(row.nanos() / other.nanos()))
                        .orElse(""),
                "",
                ranking.winner(group).equals(Optional.of(row)) ? "win" : "shade" + shade);
    }

    /** Counts only the workloads on which both were timed. */
    private boolean isAhead(String one, String other) {
        return rankings.stream()
                        .flatMap(ranking -> ranking.ratio(one, other).stream())
                        .mapToDouble(ratio -> Math.log(ratio.value()))
                        .sum()
                < 0;
    }
}
