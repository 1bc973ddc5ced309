package dev.gridgames.bench.report;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.JmhJson;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Role;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.report.Page.Tone;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A run's report, the verdict first and the detail last. {@code verify}, {@code versus} and {@code race} share it. */
public record Report(Run run) {
    private static final String KEY_OF_ROWS =
            "A fork is one fresh process, and its length is its warm-up and then its measurement. A tie means that the "
                    + "ratio's whole interval lies within 5%, and unclear that the forks show neither a tie nor a gap.";

    static String title(String project) {
        return project + " benchmarks";
    }

    /** Prints the tables, the report's path and the outcome. A failure is thrown, so that it is shown once, and last. */
    void conclude(Path folder) {
        System.out.print("\n" + console() + "\nThe report is " + Disk.shown(folder.resolve(Output.HTML)) + "\n");
        String outcome = new Outcome(run).page(false).console().stripTrailing();
        if (!run.passed()) {
            throw new BenchException(outcome, BenchException.FAILED);
        }
        System.out.print(outcome.isEmpty() ? "" : "\n" + outcome + "\n");
    }

    String console() {
        Page page = findings(new Page());
        for (List<Ranking> group : Ranking.byGroup(run)) {
            page.section(group.get(0).group(), true, matrix(group).table(new Matrix(group).loneRows()));
        }
        return page.section("Where the time goes", true, run.isContest() ? HeadToHead.profiles(run) : new Page())
                .console();
    }

    Page page(String project) {
        Outcome outcome = new Outcome(run);
        Page page = findings(new Page().title(title(project)).contents().add(outcome.page(true)));
        Chart.byCommit(run).ifPresent(page::figure);
        List<String> changes = run.gate == null ? List.of() : run.gate.changes();
        page.section(
                "What failed",
                true,
                new Page()
                        .table(outcome.figures(Verdict::isLoss))
                        .text(changes.isEmpty() ? "" : "These have changed the code since the baseline:")
                        .list(changes));
        Page otherWorkloads = new Page();
        Page loneRows = new Page();
        for (List<Ranking> group : Ranking.byGroup(run)) {
            Optional<Strategies> strategies = Strategies.of(group);
            Page all = matrix(group);
            Chart.bySize(group.stream()
                            .filter(each -> strategies.isEmpty()
                                    || !strategies.get().sizes().contains(each))
                            .toList())
                    .forEach(all::figure);
            Chart.byParameter(group).forEach(all::figure);
            page.section(
                    group.get(0).group(), true, strategies.map(Strategies::page).orElse(all));
            strategies.ifPresent(unused -> otherWorkloads
                    .text("The workloads of " + group.get(0).group() + ":")
                    .add(all));
            loneRows.table(new Matrix(group).loneRows());
        }
        Page profiles = HeadToHead.profiles(run);
        run.profiles.forEach(each ->
                profiles.link("The flame graph of " + each.contender() + " on " + each.workload(), each.flameGraph()));
        List<String> facts = new ArrayList<>();
        facts(run).forEach((name, value) -> facts.add(name + ": " + value));
        return page.section(
                        run.pair == null || run.pair.title() == null ? "Side by side" : run.pair.title(),
                        true,
                        HeadToHead.bySize(run))
                .section("Where the time goes", run.isContest(), profiles)
                .section("Every workload", false, otherWorkloads)
                .section(
                        "Readers and commands",
                        run.rows.stream().allMatch(row -> run.contender(row).role() == Role.ALONE),
                        loneRows)
                .section(
                        "Rows that passed the gate",
                        false,
                        new Page().table(outcome.figures(verdict -> !verdict.isLoss())))
                .section("Every row", run.isContest(), new Page().table(KEY_OF_ROWS, rows(Ranking.of(run))))
                .section("Contenders and workloads", false, descriptions())
                .section("The run", false, new Page().list(facts).command(run.command));
    }

    public static Map<String, String> facts(Run run) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Machine", Objects.toString(run.machine, ""));
        facts.put(
                "Load", run.otherLoad == null ? "" : Numbers.plain(run.otherLoad) + " cores in use by other programs");
        facts.put("Revision", run.revision);
        facts.put("Date", run.date);
        facts.put("JDK", distinct(run.rows.stream().map(row -> row.jdk)));
        facts.put("Flags", distinct(run.rows.stream().map(row -> row.flags)));
        facts.replaceAll((name, value) -> value.isEmpty() ? name.equals("Flags") ? "none recorded" : "unknown" : value);
        return facts;
    }

    private Page findings(Page page) {
        List<String> warnings = Findings.warnings(run);
        page.list(Findings.of(run)).list(run.isContest() ? HeadToHead.causes(run) : List.of());
        return warnings.isEmpty() ? page : page.banner(Tone.WARY, "Warning: " + String.join(" ", warnings));
    }

    /** A plain JMH class gets a line for each row, since its methods need not be rivals, and may have more than one score. */
    private Page matrix(List<Ranking> group) {
        if (!run.isContest() && group.stream().allMatch(Report::isPlain)) {
            return new Page().table(rows(group));
        }
        String flags =
                distinct(group.stream().flatMap(each -> each.rows().stream()).map(row -> row.flags));
        String key =
                "Each cell has the time of one operation, its ratio to the " + (run.isContest() ? "first" : "least")
                        + ", and the operations in a second. Green is a clear lead, and a dash was not timed."
                        + (flags.isEmpty() ? "" : " The JVM's flags were " + flags + ".");
        return new Page().table(key, new Matrix(group).contests());
    }

    private static boolean isPlain(Ranking ranking) {
        return ranking.workload().operation().isEmpty()
                && ranking.rows().stream().allMatch(row -> row.jmh != null || !row.isLive());
    }

    private static Table rows(List<Ranking> rankings) {
        List<List<String>> lines = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        for (Ranking ranking : rankings) {
            for (Row row : ranking.rows()) {
                if (row.isLive() && !row.forks.isEmpty()) {
                    Row.Jmh jmh = row.jmh;
                    boolean hasRivals = ranking.rivals().size() > 1 || ranking.isScale(row);
                    lines.add(List.of(
                            row.name(),
                            Numbers.time(row.nanos()),
                            row.isTimed() ? Numbers.interval(row.time(), Numbers::time) : "",
                            jmh != null && row.isTimed() && isPlain(ranking) ? JmhJson.score(row, jmh) : "",
                            Numbers.bytes(row.bytes()),
                            ranking.reference(row)
                                    .map(other -> Numbers.ratio(row.over(other)))
                                    .orElse(""),
                            hasRivals ? ranking.standing(row) : "",
                            Numbers.rate(ranking.workload().cells(), row.nanos()),
                            Numbers.time(row.cpuNanos()),
                            Integer.toString(row.forks.size()),
                            jmh == null ? "" : Objects.toString(jmh.length(), "")));
                    notes.add(jmh == null ? "" : String.join(", ", jmh.scores()));
                }
            }
        }
        String headings =
                "Row|Time|95% interval|JMH's score|Allocates|Ratio|Standing|Cells|CPU time|Forks|Their length";
        return Table.of(List.of(headings.split("\\|")), lines).withNotes(notes);
    }

    /** A contender's first refusal stands for its others. */
    private Page descriptions() {
        List<String> lines = new ArrayList<>();
        for (List<Row> rows : Ranking.group(run.rows, row -> row.group() + "/" + row.contender)) {
            Run.ContenderInfo info = run.contender(rows.get(0));
            String text = (info.about() + " " + info.origin()).strip();
            rows.removeIf(row -> row.refusal.isEmpty());
            if (!rows.isEmpty()) {
                text += " It refuses " + Numbers.count(rows.size(), "workload") + ". On " + rows.get(0).workload
                        + " it " + rows.get(0).refusal + ".";
            }
            if (!text.isEmpty()) {
                lines.add(info.group() + "/" + info.label() + ": " + text.strip());
            }
        }
        for (Run.WorkloadInfo info : run.workloads) {
            String states = " A search visits " + Numbers.count(info.states(), "state") + " in it.";
            String unchecked =
                    " Unchecked: no second opinion confirms " + Numbers.count(info.unchecked(), "answer") + ".";
            lines.add(info.name() + ": " + info.description() + " " + info.operation()
                    + (info.states() == 0 ? "" : states) + (info.unchecked() == 0 ? "" : unchecked));
        }
        return new Page().list(lines);
    }

    private static String distinct(Stream<String> values) {
        return values.filter(value -> !value.isEmpty()).distinct().collect(Collectors.joining("; "));
    }
}
