package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.report.Table.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One game, or one class of benchmarks, at a glance: workloads by contenders. */
public record Matrix(List<Ranking> rankings) {
    /** The ratios to a workload's least time at which the shade darkens. */
    private static final double[] SHADES = {2, 10, 100};

    /** Below this, a command's time is its start-up, and says nothing of its speed through text. */
    private static final long LEAST_TEXT = 50_000;

    public Table contests() {
        List<Ranking> contests = new ArrayList<>(rankings);
        contests.removeIf(Ranking::standsAlone);
        // Outside a contest, those that beat the most others come first, so that a narrow screen shows them.
        Map<String, Long> wins = new LinkedHashMap<>();
        for (Ranking ranking : contests) {
            for (Row row : ranking.rows()) {
                if (row.refusal.isEmpty() && !ranking.isScale(row)) {
                    Stream<Row> beaten =
                            ranking.rivals().stream().filter(other -> ranking.beats(row.contender, other.contender));
                    wins.merge(row.contender, ranking.run().isContest() ? 0 : beaten.count(), Long::sum);
                }
            }
        }
        List<String> headings = new ArrayList<>(wins.keySet());
        headings.sort(Comparator.comparing(label -> -wins.get(label)));
        List<List<Cell>> lines = new ArrayList<>();
        for (Ranking ranking : contests) {
            List<Cell> cells = new ArrayList<>(List.of(Cell.of(ranking.label())));
            headings.forEach(label -> cells.add(cell(ranking, label)));
            lines.add(cells);
        }
        headings.add(0, "Workload");
        return new Table(headings, lines);
    }

    Table readersAndCommands() {
        List<List<String>> lines = new ArrayList<>();
        for (Ranking ranking : rankings) {
            Run.WorkloadInfo info = ranking.workload();
            double nanos = ranking.rows().get(0).nanos();
            if (ranking.standsAlone()) {
                String text = info.textBytes() < LEAST_TEXT ? "" : Numbers.bytes(1e9 * info.textBytes() / nanos) + "/s";
                lines.add(List.of(
                        ranking.label(),
                        Numbers.time(nanos),
                        text,
                        Numbers.rate(info.cases() > 1 ? info.cases() : 0, nanos)));
            }
        }
        return Table.of(List.of("Reader or command", "Time", "Text", "Cases"), lines);
    }

    private Cell cell(Ranking ranking, String label) {
        Row row = ranking.of(label).orElse(new Row("", label));
        if (!row.isTimed()) {
            return row.failure.isEmpty() ? Cell.of(Numbers.NONE) : new Cell("FAILED", "", "", "bad");
        }
        double behind = row.nanos() / ranking.rivals().get(0).nanos();
        long shade = Arrays.stream(SHADES).filter(ratio -> behind > ratio).count();
        return new Cell(
                Numbers.time(row.nanos()),
                ranking.reference(row)
                        .map(other -> Numbers.ratio(row.nanos() / other.nanos()))
                        .orElse(""),
                Numbers.rate(Math.max(1, ranking.workload().cases()), row.nanos()),
                ranking.winner(rankings).equals(Optional.of(row)) ? "win" : "shade" + shade);
    }
}
