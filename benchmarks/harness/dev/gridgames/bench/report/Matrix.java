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
import java.util.stream.Stream;

/** One game, or one class of benchmarks, at a glance: workloads by contenders. */
public record Matrix(Run run, List<Ranking> rankings) {
    /** The ratios to a workload's least time at which the shade darkens. */
    private static final double[] SHADES = {2, 10, 100};

    /** Below this, a command's time is its start-up, and says nothing of its speed through text. */
    private static final long LEAST_TEXT = 50_000;

    public Table contests() {
        List<Ranking> contests =
                rankings.stream().filter(ranking -> !ranking.standsAlone()).toList();
        List<String> labels = new ArrayList<>(contests.stream()
                .flatMap(ranking ->
                        ranking.rows().stream().filter(row -> row.refusal().isEmpty() && !ranking.isScale(row)))
                .map(Row::contender)
                .distinct()
                .toList());
        if (run.purpose() == Run.Purpose.VERIFY) {
            // The best come first, so that a narrow screen shows them.
            labels.sort(Comparator.comparingLong(label -> -contests.stream()
                    .mapToLong(ranking -> ranking.rivals().stream()
                            .filter(other -> ranking.beats(label, other.contender()))
                            .count())
                    .sum()));
        }
        return new Table(
                Stream.concat(Stream.of("Workload"), labels.stream()).toList(),
                contests.stream()
                        .map(ranking -> Stream.concat(
                                        Stream.of(Cell.of(ranking.label())),
                                        labels.stream().map(label -> cell(ranking, label)))
                                .toList())
                        .toList());
    }

    Table readersAndCommands() {
        List<List<String>> lines = new ArrayList<>();
        for (Ranking ranking : rankings.stream().filter(Ranking::standsAlone).toList()) {
            Run.WorkloadInfo info = run.workload(ranking.workload());
            boolean large = info.textBytes() >= LEAST_TEXT;
            ranking.rivals()
                    .forEach(row -> lines.add(List.of(
                            ranking.label(),
                            Numbers.time(row.time().value()),
                            large
                                    ? Numbers.bytes(1e9
                                                    * info.textBytes()
                                                    / row.time().value()) + "/s"
                                    : "",
                            Ranking.rate(info.cases() > 1 ? info.cases() : 0, row, ""))));
        }
        return Table.of(List.of("Reader or command", "Time", "Text", "Cases"), lines);
    }

    private Cell cell(Ranking ranking, String label) {
        Optional<Row> found =
                ranking.of(label).filter(row -> row.isTimed() || !row.failure().isEmpty());
        if (found.isEmpty() || !found.get().isTimed()) {
            return found.isEmpty() ? Cell.of(Numbers.NONE) : new Cell("FAILED", "", "", "bad");
        }
        Row row = found.get();
        double behind = row.over(ranking.rivals().get(0)).value();
        return new Cell(
                Numbers.time(row.time().value()),
                ranking.reference(row)
                        .map(reference -> Numbers.ratio(row.over(reference).value()))
                        .orElse(""),
                Ranking.rate(Math.max(1, run.workload(ranking.workload()).cases()), row, ""),
                ranking.winner(rankings).equals(found)
                        ? "win"
                        : "shade"
                                + Arrays.stream(SHADES)
                                        .filter(shade -> behind > shade)
                                        .count());
    }
}
