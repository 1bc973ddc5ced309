package dev.gridgames.bench.data;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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
        Run migrate(List<Row> timed, Naming naming) {
            Run run = ofBareResults(timed, costs, naming);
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
    static Run ofBareResults(List<Row> rows, Map<String, String> costs, Naming naming) {
        Run run = new Run();
        for (Row row : rows) {
            String cost = costs.getOrDefault(row.group() + "/" + row.contender, "");
            Role role = naming.recognise(new Row(row.workload, row.contender));
            run.contenders.add(new Run.ContenderInfo(row.group(), row.contender, role, cost(cost), "", "", "", cost));
            run.rows.add(row);
        }
        return run;
    }

    /** Format 3 featured no workload, had a contender's idea and cost only inside a sentence, and called its group a game. */
    static void run(JsonObject run, Naming naming) {
        int format = run.get("format").getAsInt();
        if (format == 2) {
            fromFormat2(run, naming);
        }
        if (format < 4) {
            run.add("featured", new JsonArray());
            for (JsonObject contender : objects(run, "contenders")) {
                contender.add("group", contender.get("game"));
                contender.addProperty("idea", "");
                contender.addProperty(
                        "cost", contender.has("cost") ? contender.get("cost").getAsString() : "");
            }
        }
    }

    /** Format 2 had no roles, origins or counts of cases. */
    private static void fromFormat2(JsonObject run, Naming naming) {
        for (JsonObject contender : objects(run, "contenders")) {
            String[] about = (" " + contender.get("about").getAsString()).split("(?=The commit is|It comes from)", 2);
            contender.addProperty(
                    "role",
                    naming.recognise(new Row(
                                    contender.get("game").getAsString() + "/",
                                    contender.get("label").getAsString()))
                            .name());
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
        // Until format 4, the gate had forks of its own, and named no cause.
        if (gate.get("format").getAsInt() < 4) {
            JsonArray remarks = new JsonArray();
            if (objects(gate, "benchmarks").stream().anyMatch(entry -> entry.has("ratio"))) {
                remarks.add(
                        "In this run the gate measured in its own way, so its times are not those of the other tables.");
            }
            gate.add("remarks", remarks);
            gate.addProperty("code", "");
            for (JsonObject entry : objects(gate, "benchmarks")) {
                entry.addProperty("member", "");
                entry.add("causes", new JsonArray());
            }
        }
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
