package dev.gridgames.bench.data;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.gridgames.suite.Roster.Role;
import dev.gridgames.suite.Workload;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Brings what earlier formats stored up to today's. Only here is a meaning taken from a name or a sentence. */
final class Migrations {
    private static final Pattern CRASH = Pattern.compile("(?s)(\\S*)/([^/ ]*) crashed: (.*)");
    private static final Pattern CASES = Pattern.compile("(?:solves|reads|, on) ([\\d,]+)");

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
        Run migrate(List<Row> timed) {
            Run run = ofBareResults(timed, costs);
            run.date = date;
            run.revision = revision;
            run.command = command;
            run.machine = machine;
            workloads.forEach(workload -> workload.addTo(run));
            for (String crash : crashes) {
                Matcher parts = CRASH.matcher(crash);
                if (parts.matches()) {
                    add(run, parts.group(1), parts.group(2)).failure = "it crashed: " + parts.group(3);
                } else {
                    run.notes.add(crash);
                }
            }
            return run;
        }
    }

    private record Workload1(
            String game,
            String name,
            String description,
            int pool,
            long states,
            long textBytes,
            Map<String, String> refusals) {
        void addTo(Run run) {
            String whole = game + "/" + name;
            int cases = name.equals("input") ? pool : 1;
            String solves =
                    "One operation solves " + (cases == 1 ? "one position of " : "all of ") + Numbers.count(pool) + ".";
            run.workloads.add(new Run.WorkloadInfo(whole, description, solves, cases, 0, states * cases, 0, 0));
            if (textBytes > 0) {
                String reads = "One operation reads and answers " + Numbers.count(pool) + ".";
                run.workloads.add(new Run.WorkloadInfo(whole + "-text", description, reads, pool, 0, 0, textBytes, 0));
            }
            if (run.rows.stream().anyMatch(row -> row.workload.equals(whole))) {
                refusals.forEach((solver, reason) -> add(run, whole, solver).refusal = reason);
            }
        }
    }

    /** Returns results that come with no word of their machine or workloads. */
    static Run ofBareResults(List<Row> rows, Map<String, String> costs) {
        Run run = new Run();
        for (Row row : rows) {
            String cost = cost(costs.getOrDefault(row.group() + "/" + row.contender, ""));
            Role role = row.group().contains(".") ? Role.RIVAL : role(row.contender);
            run.contenders.add(new Run.ContenderInfo(row.group(), row.contender, role, cost, "", ""));
            run.rows.add(row);
        }
        return run;
    }

    /** Format 2 had no roles, origins or counts of cases. */
    static void run(JsonObject run) {
        if (run.get("format").getAsInt() != 2) {
            return;
        }
        for (JsonObject contender : objects(run, "contenders")) {
            String[] about = (" " + contender.get("about").getAsString()).split("(?=The commit is|It comes from)", 2);
            contender.addProperty(
                    "role", role(contender.get("label").getAsString()).name());
            contender.addProperty(
                    "about",
                    (about[0].strip() + " " + cost(contender.get("cost").getAsString())).strip());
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
            objects(gate, "benchmarks").forEach(entry -> entry.add("tolerance", gate.get("tolerance")));
        }
    }

    private static Role role(String label) {
        boolean alone = Stream.of(Workload.Times.values()).anyMatch(times -> times.label.equals(label));
        return alone ? Role.ALONE : List.of("decomposition", "floor").contains(label) ? Role.SCALE : Role.RIVAL;
    }

    private static String cost(String claimed) {
        return claimed.isEmpty() ? "" : "It claims " + claimed + ".";
    }

    private static Row add(Run run, String workload, String contender) {
        run.rows.add(new Row(workload, contender));
        return run.rows.get(run.rows.size() - 1);
    }

    private static List<JsonObject> objects(JsonObject parent, String list) {
        JsonArray elements = parent.has(list) ? parent.getAsJsonArray(list) : new JsonArray();
        return elements.asList().stream().map(JsonObject.class::cast).toList();
    }
}
