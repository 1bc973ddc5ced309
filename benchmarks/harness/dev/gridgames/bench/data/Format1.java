package dev.gridgames.bench.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * {@code run.json} in format 1, which left the measurements to {@code jmh.json}.
 *
 * @param otherLoad not to be believed: it was 0 whatever the load
 * @param costs the claimed complexity, by {@code game/solver}
 * @param crashes lines of the form {@code game/workload/solver crashed: reason}
 */
record Format1(
        int format,
        String date,
        String revision,
        String command,
        Run.Machine machine,
        double otherLoad,
        List<Workload1> workloads,
        Map<String, String> costs,
        List<String> crashes) {
    private static final Pattern CRASH = Pattern.compile("(?s)(\\S*)/([^/ ]*) crashed: (.*)");

    record Workload1(
            String game,
            String name,
            String description,
            int pool,
            long states,
            long textBytes,
            String sample,
            Map<String, String> refusals) {}

    Run migrate(List<Row> timed) {
        List<Run.WorkloadInfo> infos = new ArrayList<>();
        List<Row> rows = new ArrayList<>(timed);
        for (Workload1 old : workloads) {
            String name = old.game + "/" + old.name;
            boolean allAtOnce = old.name.equals("input");
            String solves = String.format(
                    Locale.ROOT, "One operation solves %s of %,d.", allAtOnce ? "all" : "one position", old.pool);
            infos.add(new Run.WorkloadInfo(
                    name, old.description, solves, old.states * (allAtOnce ? old.pool : 1), 0, old.sample, 0));
            if (old.textBytes > 0) {
                String reads = String.format(Locale.ROOT, "One operation reads and answers %,d.", old.pool);
                infos.add(new Run.WorkloadInfo(name + "-text", old.description, reads, 0, old.textBytes, "", 0));
            }
            if (timed.stream().anyMatch(row -> row.workload().equals(name))) {
                old.refusals.forEach(
                        (solver, reason) -> rows.add(new Row(name, solver, "", "", List.of(), reason, "")));
            }
        }
        List<String> notes = new ArrayList<>();
        for (String crash : crashes) {
            Matcher parts = CRASH.matcher(crash);
            if (parts.matches()) {
                rows.add(new Row(
                        parts.group(1), parts.group(2), "", "", List.of(), "", "it crashed: " + parts.group(3)));
            } else {
                notes.add(crash);
            }
        }
        List<Run.ContenderInfo> contenders = costs.entrySet().stream()
                .map(cost -> new Run.ContenderInfo(
                        cost.getKey().replaceFirst("/.*", ""),
                        cost.getKey().replaceFirst(".*/", ""),
                        "",
                        cost.getValue(),
                        ""))
                .toList();
        return new Run(
                Disk.FORMAT,
                Run.Purpose.VERIFY,
                date,
                revision,
                command,
                machine,
                null,
                infos,
                contenders,
                rows,
                List.of(),
                null,
                notes);
    }
}
