package dev.gridgames.bench.data;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.gridgames.suite.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Brings what earlier formats stored up to today's. Only here is a meaning taken from a name or a sentence. */
final class Migrations {
    private static final Pattern CRASH = Pattern.compile("(?s)(\\S*)/([^/ ]*) crashed: (.*)");
    private static final Pattern CASES = Pattern.compile("(?:solves all of|solves|answers|reads|, on) ([\\d,]+)");
    private static final Map<String, Run.Role> ROLES = Map.of(
            "decomposition",
            Run.Role.SCALE,
            "floor",
            Run.Role.SCALE,
            Workload.Times.READ.label,
            Run.Role.ALONE,
            Workload.Times.TEXT.label,
            Run.Role.ALONE,
            Workload.Times.COMMAND.label,
            Run.Role.ALONE);

    private Migrations() {}

    /**
     * {@code run.json} in format 1, which left the measurements to {@code jmh.json}. Its load was 0 whatever the load.
     *
     * @param costs the claimed complexity, by {@code game/solver}
     * @param crashes lines of the form {@code game/workload/solver crashed: reason}
     */
    record Format1(
            String date,
            String revision,
            String command,
            Run.Machine machine,
            List<Workload1> workloads,
            Map<String, String> costs,
            List<String> crashes) {
        record Workload1(
                String game,
                String name,
                String description,
                int pool,
                long states,
                long textBytes,
                Map<String, String> refusals) {}

        Run migrate(List<Row> timed) {
            List<Run.WorkloadInfo> infos = new ArrayList<>();
            List<Row> rows = new ArrayList<>(timed);
            for (Workload1 old : workloads) {
                String name = old.game + "/" + old.name;
                int cases = old.name.equals("input") ? old.pool : 1;
                String pool = Numbers.count(old.pool) + ".";
                infos.add(new Run.WorkloadInfo(
                        name,
                        old.description,
                        "One operation solves " + (cases == 1 ? "one position" : "all") + " of " + pool,
                        cases,
                        0,
                        old.states * cases,
                        0,
                        0));
                if (old.textBytes > 0) {
                    infos.add(new Run.WorkloadInfo(
                            name + "-text",
                            old.description,
                            "One operation reads and answers " + pool,
                            old.pool,
                            0,
                            0,
                            old.textBytes,
                            0));
                }
                if (timed.stream().anyMatch(row -> row.workload().equals(name))) {
                    old.refusals.forEach((solver, reason) ->
                            rows.add(Row.of(name, solver, "", "").refusing(reason)));
                }
            }
            List<String> notes = new ArrayList<>();
            for (String crash : crashes) {
                Matcher parts = CRASH.matcher(crash);
                if (parts.matches()) {
                    rows.add(Row.of(parts.group(1), parts.group(2), "", "").failing("it crashed: " + parts.group(3)));
                } else {
                    notes.add(crash);
                }
            }
            return new Run(
                    Disk.FORMAT,
                    Run.Purpose.VERIFY,
                    date,
                    revision,
                    command,
                    machine,
                    null,
                    infos,
                    contenders(rows, costs),
                    rows,
                    List.of(),
                    null,
                    notes,
                    null);
        }
    }

    /** Returns results that come with no word of their machine or workloads. */
    static Run ofBareResults(List<Row> rows) {
        return new Run(
                Disk.FORMAT,
                Run.Purpose.VERIFY,
                "",
                "",
                "",
                null,
                null,
                List.of(),
                contenders(rows, Map.of()),
                rows,
                List.of(),
                null,
                List.of(),
                null);
    }

    /** Format 2 had no roles, origins or counts of cases. */
    static void run(JsonObject run) {
        if (run.get("format").getAsInt() != 2) {
            return;
        }
        for (JsonObject contender : objects(run, "contenders")) {
            String[] about = contender.get("about").getAsString().split("(?=The commit is|It comes from)", 2);
            contender.add(
                    "role",
                    Disk.JSON.toJsonTree(
                            ROLES.getOrDefault(contender.get("label").getAsString(), Run.Role.RIVAL)));
            contender.addProperty("about", about[0].strip());
            contender.addProperty("origin", about.length == 1 ? "" : about[1]);
        }
        for (JsonObject workload : objects(run, "workloads")) {
            Matcher cases = CASES.matcher(workload.get("operation").getAsString());
            workload.addProperty(
                    "cases", cases.find() ? Long.parseLong(cases.group(1).replace(",", "")) : 1);
        }
    }

    /** Formats 1 and 2 had one tolerance for all rows, and said only in the summary that nothing was compared. */
    static void gate(JsonObject gate) {
        if (gate.get("format").getAsInt() < 3 && gate.has("summary")) {
            gate.addProperty("compared", !gate.get("summary").getAsString().startsWith("Timing was not"));
            gate.add("changes", gate.has("changes") ? gate.get("changes") : new JsonArray());
            objects(gate, "benchmarks").stream()
                    .filter(entry -> entry.has("ratio"))
                    .forEach(entry -> entry.add("tolerance", gate.get("tolerance")));
        }
    }

    private static List<Run.ContenderInfo> contenders(List<Row> rows, Map<String, String> costs) {
        return rows.stream()
                .map(row -> new Run.ContenderInfo(
                        row.group(),
                        row.contender(),
                        row.workload().contains(".")
                                ? Run.Role.RIVAL
                                : ROLES.getOrDefault(row.contender(), Run.Role.RIVAL),
                        "",
                        costs.getOrDefault(row.group() + "/" + row.contender(), ""),
                        "",
                        ""))
                .distinct()
                .toList();
    }

    private static List<JsonObject> objects(JsonObject parent, String list) {
        return parent.has(list)
                ? parent.getAsJsonArray(list).asList().stream()
                        .map(JsonElement::getAsJsonObject)
                        .toList()
                : List.of();
    }
}
