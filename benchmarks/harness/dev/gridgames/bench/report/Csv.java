package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** A run for a spreadsheet: a line for each row, with the report's estimates. */
final class Csv {
    static final List<String> COLUMNS = List.of(
            "row",
            "workload",
            "contender",
            "nanoseconds",
            "low",
            "high",
            "operations_per_second",
            "bytes",
            "forks",
            "verdict",
            "standing",
            "ratio",
            "cases",
            "cpu_nanoseconds",
            "note");

    private Csv() {}

    static String of(Run run) throws IOException {
        Map<String, String> verdicts = new HashMap<>();
        Optional.ofNullable(run.gate())
                .ifPresent(gate -> gate.benchmarks()
                        .forEach(entry ->
                                verdicts.put(entry.name(), entry.verdict().toString())));
        StringBuilder text = new StringBuilder();
        try (CSVPrinter csv = new CSVPrinter(
                text, CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get())) {
            csv.printRecord(COLUMNS);
            for (Ranking ranking : Ranking.of(run)) {
                for (Row row : ranking.rows()) {
                    Estimate time = row.isTimed() ? row.time() : new Estimate(Double.NaN, Double.NaN, Double.NaN);
                    csv.printRecord(
                            asText(row.name()),
                            asText(row.workload()),
                            asText(row.contender()),
                            number(time.value()),
                            number(time.low()),
                            number(time.high()),
                            number(1e9 / time.value()),
                            number(Math.rint(row.bytes())),
                            row.forks().size(),
                            verdicts.getOrDefault(row.name(), ranking.standing(row)),
                            ranking.standing(row),
                            number(ranking.reference(row)
                                    .map(other -> row.over(other).value())
                                    .orElse(row.isTimed() ? 1 : Double.NaN)),
                            Math.max(1, run.workload(row.workload()).cases()),
                            number(row.isTimed() ? row.cpuNanos() : Double.NaN),
                            asText(row.failure() + row.refusal()));
                }
            }
        }
        return text.toString();
    }

    /** A spreadsheet would run a name that starts as a formula does. */
    private static String asText(String name) {
        return name.matches("(?s)\\s*[=+@-].*") ? "'" + name : name;
    }

    private static String number(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value)
                        .round(new MathContext(9))
                        .stripTrailingZeros()
                        .toPlainString()
                : "";
    }
}
