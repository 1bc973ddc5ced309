package dev.gridgames.bench.report;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.GateResult.Entry;
import dev.gridgames.bench.data.GateResult.Verdict;
import dev.gridgames.bench.data.JmhJson;
import dev.gridgames.bench.data.Numbers;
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
    static final String TITLE = "gridgames benchmarks";

    /** Prints the verdict, the matrices and the report's path. A failure is thrown, so that it is shown once, and last. */
    void conclude(Path folder) {
        System.out.print("\n" + console() + "\nThe report is " + Disk.shown(folder.resolve(Output.HTML)) + "\n");
        if (!run.passed()) {
            throw new BenchException(verdict(new Page()).console().stripTrailing(), BenchException.FAILED);
        }
    }

    String console() {
        Page page = matrices(findings(run.passed() ? verdict(new Page()) : new Page()));
        return page.section("Where the time goes", true, run.isContest() ? HeadToHead.profiles(run) : new Page())
                .console();
    }

    Page page() {
        Page page = findings(verdict(new Page().title(TITLE).contents()));
        Page sizes =
                new Page().table("A state is one position that the search visits and stores.", HeadToHead.bySize(run));
        Chart.byCommit(run).ifPresent(page::figure);
        for (List<Ranking> group : Ranking.byGroup(run)) {
            List<Chart> charts = Chart.bySize(group);
            charts.forEach(chart -> (run.isContest() || chart.equals(charts.get(0)) ? page : sizes).figure(chart));
        }
        Page profiles = HeadToHead.profiles(run);
        run.profiles.forEach(each ->
                profiles.link("The flame graph of " + each.contender() + " on " + each.workload(), each.flameGraph()));
        List<String> facts = new ArrayList<>();
        facts(run).forEach((name, value) -> facts.add(name + ": " + value));
        return matrices(page)
                .section("Where the time goes", run.isContest() || !run.passed(), profiles)
                .section("The gate", !run.passed(), gate())
                .section("More by size", false, sizes)
                .section("Every row", run.isContest(), rows())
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

    /** Adds whether the run passed, and if not, which rows failed and why. */
    private Page verdict(Page page) {
        GateResult gate = run.gate;
        List<Row> failures = new ArrayList<>(run.failures());
        if (gate != null) {
            page.banner(!gate.passed() ? Tone.BAD : gate.compared() ? Tone.GOOD : Tone.WARY, gate.summary());
            for (Entry entry : gate.benchmarks()) {
                if (entry.verdict.compareTo(Verdict.NOT_COMPARED) <= 0) {
                    page.text(entry.name + ": " + entry.verdict + ": " + entry.explanation() + ".")
                            .command(entry.rerun);
                    failures.removeIf(row -> row.name().equals(entry.name));
                }
            }
            // No baseline excuses a wrong answer or a crash.
            boolean acceptable = !gate.changes().isEmpty() && run.failures().isEmpty();
            page.text(acceptable ? "If that is intended, commit it and run: " + GateResult.ACCEPT : "");
        }
        if (!failures.isEmpty()) {
            page.banner(
                    Tone.BAD,
                    "FAILED: " + Numbers.count(failures.size(), "row") + " gave a wrong answer or no answer.");
            failures.forEach(row -> page.text(row.name() + ": " + row.failure + "."));
        }
        return page.list(run.isContest() || !run.passed() ? HeadToHead.causes(run) : List.of());
    }

    private Page findings(Page page) {
        List<String> warnings = Findings.warnings(run);
        page.list(Findings.of(run));
        return warnings.isEmpty() ? page : page.banner(Tone.WARY, "Warning: " + String.join(" ", warnings));
    }

    private Page matrices(Page page) {
        for (List<Ranking> group : Ranking.byGroup(run)) {
            String flags = distinct(
                    group.stream().flatMap(each -> each.rows().stream()).map(row -> row.flags));
            String key =
                    "Each cell has the time of one operation, its ratio to the " + (run.isContest() ? "first" : "least")
                            + ", and the cases or calls in a second. Green is a clear lead, and a dash was not timed."
                            + (flags.isEmpty() ? "" : " The JVM's flags were " + flags + ".");
            Matrix matrix = new Matrix(group);
            page.section(
                    group.get(0).group(),
                    true,
                    new Page().table(key, matrix.contests()).table(matrix.readersAndCommands()));
        }
        return page;
    }

    private Page gate() {
        List<List<String>> lines = new ArrayList<>();
        for (Entry entry : run.gate == null ? List.<Entry>of() : run.gate.benchmarks()) {
            if (entry.ratio != null) {
                lines.add(List.of(
                        entry.name,
                        entry.verdict.toString(),
                        Numbers.ratio(entry.ratio.value()),
                        Numbers.interval(entry.ratio, Numbers::ratio),
                        Numbers.percent(entry.tolerance / 100),
                        Integer.toString(entry.pairs),
                        Numbers.time(entry.baselineNanos) + " to " + Numbers.time(entry.currentNanos),
                        Numbers.bytes(entry.baselineBytes) + " to " + Numbers.bytes(entry.currentBytes)));
            } else if (entry.verdict != Verdict.SAME_CODE) {
                lines.add(List.of(entry.name, entry.verdict.toString(), "", "", "", "", "", ""));
            }
        }
        List<String> changes = run.gate == null ? List.of() : run.gate.changes();
        String key =
                "A pair is a fork of the old code and one of the new. The gate has forks of its own, and takes each at "
                        + "its best, which is its fastest iteration. So these times are not those of the other tables.";
        List<String> headings = List.of(
                "Row", "Verdict", "New over old", "Interval", "Tolerance", "Pairs", "Time at best", "Allocates");
        Page page = new Page().table(key, Table.of(headings, lines));
        return page.text(changes.isEmpty() ? "" : "These have changed the library since the baseline:")
                .list(changes);
    }

    private Page rows() {
        List<List<String>> lines = new ArrayList<>();
        for (Ranking ranking : Ranking.of(run)) {
            for (Row row : ranking.rows()) {
                Optional<Estimate> ratio = ranking.reference(row).map(row::over);
                if (row.isLive() && !row.forks.isEmpty()) {
                    lines.add(List.of(
                            row.name(),
                            Numbers.time(row.nanos()),
                            row.isTimed() ? Numbers.interval(row.time(), Numbers::time) : "",
                            ratio.map(each -> Numbers.ratio(each.value())).orElse(""),
                            ratio.map(each -> Numbers.interval(each, Numbers::ratio))
                                    .orElse(""),
                            ranking.standing(row),
                            Numbers.rate(ranking.workload().cells(), row.nanos()),
                            Numbers.time(row.cpuNanos()),
                            Numbers.bytes(row.bytes()),
                            Integer.toString(row.forks.size()),
                            row.jmh == null || ranking.workload().cases() > 0 ? "" : JmhJson.scores(row, row.jmh)));
                }
            }
        }
        String key = "A fork is one fresh process. A tie means that the ratio's whole interval lies within 5%, "
                + "and unclear that the forks show neither a tie nor a gap.";
        String headings =
                "Row|Time|95% interval|Ratio|Its interval|Standing|Cells|CPU time|Allocates|Forks|JMH's units";
        return new Page().table(key, Table.of(List.of(headings.split("\\|")), lines));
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
                lines.add(info.game() + "/" + info.label() + ": " + text.strip());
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
