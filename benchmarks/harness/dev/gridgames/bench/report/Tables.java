package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.RunInfo.WorkloadInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The report's tables. */
final class Tables {
    private static final double NANOS_A_SECOND = 1e9;

    private Tables() {}

    static Table ranking(Ranking ranking, Optional<WorkloadInfo> workload) {
        long textBytes =
                ranking.isFromText() ? workload.map(WorkloadInfo::textBytes).orElse(0L) : 0;
        List<List<String>> rows = new ArrayList<>();
        for (Ranking.Place place : ranking.places()) {
            double rate = NANOS_A_SECOND / place.time().value();
            rows.add(List.of(
                    place.isSolver() ? place.label() : "(" + place.label() + ")",
                    Numbers.time(place.time().value()),
                    Numbers.interval(place.time(), Numbers::time),
                    textBytes > 0 ? Numbers.bytes(rate * textBytes) + "/s" : Numbers.perSecond(rate),
                    ranking.standing(place),
                    Numbers.bytes(place.row().bytes())));
        }
        if (!ranking.isFromText()) {
            workload.ifPresent(info ->
                    info.refusals().forEach((solver, reason) -> rows.add(List.of(solver, "refuses: " + reason))));
        }
        return new Table(List.of("Solver", "Time", "95% interval", "Throughput", "Ratio", "Allocates"), rows);
    }

    static Table scaling(Scaling scaling, Map<String, String> costs) {
        return new Table(
                List.of("Solver", "Exponent in cells", "Fitted over", "Claimed"),
                scaling.series().stream()
                        .map(series -> List.of(
                                series.label(),
                                String.format(Locale.ROOT, "%.2f", series.exponent()),
                                series.fitted().get(0).size() + " to "
                                        + series.points()
                                                .get(series.points().size() - 1)
                                                .size(),
                                costs.getOrDefault(scaling.game() + "/" + series.label(), Numbers.NONE)))
                        .toList());
    }

    static Table gate(GateResult gate) {
        List<List<String>> rows = new ArrayList<>();
        for (GateResult.Entry entry : gate.benchmarks()) {
            Estimate ratio = entry.ratio();
            rows.add(
                    ratio == null
                            ? List.of(entry.name(), verdict(entry) + ": " + entry.note())
                            : List.of(
                                    entry.name(),
                                    verdict(entry),
                                    Numbers.ratio(ratio.value()),
                                    Numbers.interval(ratio, Numbers::ratio),
                                    Integer.toString(entry.pairs()),
                                    Numbers.bytes(Math.rint(entry.baselineBytes())) + " to "
                                            + Numbers.bytes(Math.rint(entry.currentBytes()))));
        }
        return new Table(List.of("Benchmark", "Verdict", "Time ratio", "95% interval", "Pairs", "Allocates"), rows);
    }

    static String verdict(GateResult.Entry entry) {
        return entry.verdict().name().toLowerCase(Locale.ROOT);
    }

    static Table unknown(List<Row> rows) {
        return new Table(
                List.of("Benchmark", "Parameters", "Mode", "Score", "Time", "95% interval", "Allocates"),
                rows.stream()
                        .map(row -> List.of(
                                row.benchmark(),
                                row.params().isEmpty() ? Numbers.NONE : row.paramsText(),
                                row.mode() + (row.threads() == 1 ? "" : ", " + row.threads() + " threads"),
                                Numbers.plain(row.score()) + " " + row.unit(),
                                row.isTimed()
                                        ? Numbers.time(
                                                Estimate.of(row.forkNanos()).value())
                                        : Numbers.NONE,
                                row.isTimed()
                                        ? Numbers.interval(Estimate.of(row.forkNanos()), Numbers::time)
                                        : Numbers.NONE,
                                Numbers.bytes(row.bytes())))
                        .toList());
    }
}
