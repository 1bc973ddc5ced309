package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;

/** A run for a spreadsheet: a line for each row, with the report's estimates. */
final class Csv {
    static final String HEADER =
            "row,workload,contender,nanoseconds,low,high,operations_per_second,bytes,forks,verdict,"
                    + "standing,ratio,cases,cpu_nanoseconds,note\n";

    private Csv() {}

    static String of(Run run) {
        Map<String, String> verdicts = new HashMap<>();
        if (run.gate != null) {
            run.gate.benchmarks().forEach(entry -> verdicts.put(entry.name, entry.verdict.toString()));
        }
        StringBuilder text = new StringBuilder(HEADER);
        for (Ranking ranking : Ranking.of(run)) {
            for (Row row : ranking.rows()) {
                Estimate time = row.isTimed() ? row.time() : new Estimate(Double.NaN, Double.NaN, Double.NaN);
                String standing = ranking.standing(row);
                double ratio = row.nanos() / ranking.reference(row).orElse(row).nanos();
                List<Object> fields = new ArrayList<>(List.of(row.name(), row.workload, row.contender));
                fields.addAll(
                        List.of(time.value(), time.low(), time.high(), 1e9 / time.value(), Math.rint(row.bytes())));
                fields.addAll(List.of(row.forks.size(), verdicts.getOrDefault(row.name(), standing), standing, ratio));
                fields.addAll(
                        List.of(Math.max(1, ranking.workload().cases()), row.cpuNanos(), row.failure + row.refusal));
                text.append(
                        CSVFormat.DEFAULT.format(fields.stream().map(Csv::field).toArray()) + "\n");
            }
        }
        return text.toString();
    }

    private static String field(Object value) {
        if (value instanceof Double number) {
            return Double.isFinite(number) ? Numbers.rounded(number, 9) : "";
        }
        // A spreadsheet would run a name that starts as a formula does.
        return (value.toString().matches("(?s)\\s*[=+@-].*") ? "'" : "") + value;
    }
}
