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
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A run's report, the verdict first and the detail last. {@code verify}, {@code versus} and {@code race} share it. */
public final class Report {
    static final String TITLE = "gridgames benchmarks";

    private final Run run;
    private final Map<String, List<Ranking>> groups;
    private final Optional<GateResult> gate;
    private final boolean isContest;

    public Report(Run run) {
        this.run = run;
        this.groups = Ranking.byGroup(run);
        this.gate = Optional.ofNullable(run.gate());
        this.isContest = run.purpose() != Run.Purpose.VERIFY;
    }

    /** Prints the verdict, the matrices and where the report is. A failure's verdict is thrown instead, so that it is shown once, and last. */
    public void conclude(Path folder) {
        System.out.print("\n" + console() + "\nThe report is " + Disk.shown(folder.resolve(Output.HTML)) + "\n");
        if (!run.passed()) {
            throw new BenchException(verdict(new Page()).console().stripTrailing(), BenchException.FAILED);
        }
    }

    String console() {
        Page page = findings(run.passed() ? verdict(new Page()) : new Page());
        matrices(page);
        return page.section("Where the time goes", true, isContest ? HeadToHead.profiles(run, false) : new Page())
                .console();
    }

    Page page() {
        Page page = findings(verdict(new Page().title(TITLE).contents()));
        Page scaling = new Page();
        Chart.byCommit(run).ifPresent(page::figure);
        for (List<Ranking> group : groups.values()) {
            List<Chart> charts = Chart.bySize(group);
            charts.forEach(chart -> (isContest || chart.equals(charts.get(0)) ? page : scaling).figure(chart));
            charts.forEach(chart -> scaling.table(
                    "Time grows as the number of cells to the power of the exponent, over the three largest sizes of "
                            + chart.caption().split(":", 2)[0] + ".",
                    exponents(group, chart)));
        }
        matrices(page);
        return page.section("Where the time goes", isContest || !run.passed(), HeadToHead.profiles(run, true))
                .section("The gate", !run.passed(), gate.map(Report::gate).orElse(new Page()))
                .section(
                        "Growth with size",
                        false,
                        scaling.table(
                                "A state is one position that the search visits and stores.", HeadToHead.bySize(run)))
                .section(
                        "Every row",
                        isContest,
                        new Page()
                                .table(
                                        "A fork is one fresh process. A tie means that the ratio's whole interval lies within 5%, and unclear that the forks show neither a tie nor a gap.",
                                        rows()))
                .section("Contenders and workloads", false, descriptions())
                .section(
                        "The run",
                        false,
                        new Page()
                                .list(facts().entrySet().stream()
                                        .map(fact -> fact.getKey() + ": " + fact.getValue())
                                        .toList())
                                .text(run.command().isEmpty() ? "" : "To repeat it:")
                                .command(run.command()));
    }

    public Map<String, String> facts() {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Machine", Objects.toString(run.machine(), ""));
        facts.put(
                "Load",
                run.otherLoad() == null
                        ? ""
                        : Numbers.plain(run.otherLoad()) + " cores in use by other programs, between forks");
        facts.put("Revision", run.revision());
        facts.put("Date", run.date());
        facts.put("JDK", distinct(run.rows().stream().map(Row::jdk)));
        facts.put("Flags", distinct(run.rows().stream().map(Row::flags)));
        facts.replaceAll((name, value) -> value.isEmpty() ? name.equals("Flags") ? "none recorded" : "unknown" : value);
        return facts;
    }

    /** Adds whether the run passed, and if not, which rows failed and why. */
    private Page verdict(Page page) {
        gate.ifPresent(result ->
                page.banner(!result.passed() ? Tone.BAD : result.compared() ? Tone.GOOD : Tone.WARY, result.summary()));
        if (!run.failures().isEmpty() && gate.map(GateResult::passed).orElse(true)) {
            page.banner(
                    Tone.BAD,
                    "FAILED: " + Numbers.count(run.failures().size(), "row") + " gave a wrong answer or no answer.");
        }
        List<Entry> named = gate.map(GateResult::benchmarks).orElse(List.of()).stream()
                .filter(entry -> entry.verdict().compareTo(Verdict.NOT_COMPARED) <= 0)
                .toList();
        named.forEach(entry -> page.text(entry.name() + ": " + entry.verdict() + ": " + entry.note() + ".")
                .command(entry.rerun()));
        run.failures().stream()
                .filter(row -> named.stream().noneMatch(entry -> entry.name().equals(row.name())))
                .forEach(row -> page.text(row.name() + ": " + row.failure() + "."));
        if (!run.passed() && gate.isPresent()) {
            HeadToHead.causes(run).forEach(page::text);
        }
        return page;
    }

    private Page findings(Page page) {
        List<String> warnings = Findings.warnings(run);
        page.list(Findings.of(run));
        return warnings.isEmpty() ? page : page.banner(Tone.WARY, "Warning: " + String.join(" ", warnings));
    }

    private void matrices(Page page) {
        groups.forEach((name, group) -> {
            Matrix matrix = new Matrix(run, group);
            String flags = distinct(
                    group.stream().flatMap(ranking -> ranking.rows().stream()).map(Row::flags));
            page.section(
                    name,
                    true,
                    new Page()
                            .table(
                                    "Each cell has the time of one operation, its ratio to the "
                                            + (isContest ? "first contender's" : "least")
                                            + ", and the cases or calls in a second. Green is a clear lead, and a dash was not timed."
                                            + (flags.isEmpty() ? "" : " The JVM's flags were " + flags + "."),
                                    matrix.contests())
                            .table(matrix.readersAndCommands()));
        });
    }

    private Table exponents(List<Ranking> group, Chart chart) {
        return Table.of(
                List.of("Contender", "Exponent", "Claimed cost"),
                chart.lines().stream()
                        .filter(line -> line.points().size() > 2)
                        .map(line -> List.of(
                                line.label(),
                                String.format(Locale.ROOT, "%.2f", line.exponent()),
                                run.contender(Row.of(group.get(0).workload(), line.label(), "", ""))
                                        .cost()))
                        .toList());
    }

    private static Page gate(GateResult gate) {
        List<List<String>> lines = gate.benchmarks().stream()
                .filter(entry -> entry.verdict() != Verdict.SAME_CODE)
                .map(entry -> List.of(
                        entry.name(),
                        entry.verdict().toString(),
                        entry.ratio() == null ? "" : Numbers.ratio(entry.ratio().value()),
                        entry.ratio() == null ? "" : Numbers.interval(entry.ratio(), Numbers::ratio),
                        entry.ratio() == null ? "" : Numbers.percent(entry.tolerance() / 100),
                        entry.ratio() == null ? "" : Integer.toString(entry.pairs()),
                        Numbers.time(entry.baselineNanos()),
                        Numbers.time(entry.currentNanos()),
                        Numbers.bytes(entry.baselineBytes()),
                        Numbers.bytes(entry.currentBytes())))
                .toList();
        return new Page()
                .table(
                        "A pair is a fork of the old code and one of the new. The gate has forks of its own, and takes each at its best, which is its fastest iteration. So these times are not those of the other tables.",
                        Table.of(
                                List.of(
                                        "Row",
                                        "Verdict",
                                        "New over old",
                                        "Interval",
                                        "Tolerance",
                                        "Pairs",
                                        "Old, at best",
                                        "New, at best",
                                        "Old bytes",
                                        "New bytes"),
                                lines))
                .text(gate.changes().isEmpty() ? "" : "These have changed the library since the baseline:")
                .list(gate.changes());
    }

    private Table rows() {
        List<List<String>> lines = new ArrayList<>();
        for (Ranking ranking : Ranking.of(run)) {
            for (Row row : ranking.rows().stream()
                    .filter(each -> !each.forks().isEmpty() && each.isLive())
                    .toList()) {
                Optional<Estimate> ratio = ranking.reference(row).map(row::over);
                lines.add(List.of(
                        row.name(),
                        row.isTimed() ? Numbers.time(row.time().value()) : "",
                        row.isTimed() ? Numbers.interval(row.time(), Numbers::time) : "",
                        ratio.map(each -> Numbers.ratio(each.value())).orElse(""),
                        ratio.map(each -> Numbers.interval(each, Numbers::ratio))
                                .orElse(""),
                        ranking.standing(row),
                        Ranking.rate(run.workload(row.workload()).cells(), row, ""),
                        Numbers.time(row.cpuNanos()),
                        Numbers.bytes(row.bytes()),
                        Integer.toString(row.forks().size()),
                        run.workload(row.workload()).cases() > 0 ? "" : JmhJson.scores(row)));
            }
        }
        return Table.of(
                List.of(
                        "Row",
                        "Time",
                        "95% interval",
                        "Ratio",
                        "Its interval",
                        "Standing",
                        "Cells",
                        "CPU time",
                        "Allocates",
                        "Forks",
                        "In JMH's units"),
                lines);
    }

    /** Refusals that differ only in what was found are given once. */
    private Page descriptions() {
        List<String> contenders = new ArrayList<>();
        for (Run.ContenderInfo info :
                run.rows().stream().map(run::contender).distinct().toList()) {
            Map<String, List<String>> refusals = run.rows().stream()
                    .filter(row ->
                            !row.refusal().isEmpty() && run.contender(row).equals(info))
                    .collect(Collectors.groupingBy(
                            row -> row.refusal()
                                    .replaceFirst("^found [\\d,]+ (.*), (expected at most .*)", "found too many $1, $2")
                                    .replaceFirst("^found a box .*, expected", "found another kind of box, expected"),
                            LinkedHashMap::new,
                            Collectors.mapping(Row::workload, Collectors.toList())));
            StringBuilder text = new StringBuilder((info.about() + " " + info.origin()).strip());
            refusals.forEach((reason, names) -> text.append(" It refuses ")
                    .append(String.join(", ", names))
                    .append(": ")
                    .append(reason)
                    .append('.'));
            if (!text.isEmpty()) {
                contenders.add(info.game() + "/" + info.label() + ": "
                        + text.toString().strip());
            }
        }
        return new Page()
                .list(contenders)
                .list(run.workloads().stream()
                        .map(info -> info.name() + ": " + info.description() + " " + info.operation()
                                + (info.states() == 0
                                        ? ""
                                        : " A search visits " + Numbers.count(info.states(), "state") + " in it.")
                                + (info.unchecked() == 0
                                        ? ""
                                        : " Unchecked: no second opinion confirms the answer to "
                                                + Numbers.count(info.unchecked(), "case") + "."))
                        .toList());
    }

    private static String distinct(Stream<String> values) {
        return values.filter(value -> !value.isEmpty()).distinct().collect(Collectors.joining("; "));
    }
}
