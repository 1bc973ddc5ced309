package dev.gridgames.bench.report;

import dev.gridgames.Picture;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.RunInfo;
import dev.gridgames.bench.data.RunInfo.WorkloadInfo;
import dev.gridgames.bench.data.SavedRun;
import dev.gridgames.dots.BoardPicture;
import dev.gridgames.dots.Dots;
import dev.gridgames.suite.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A run's report for a browser, a pull request and the console. The templates read the package-private methods. */
public final class Report {
    private final SavedRun run;
    private final List<Ranking> rankings;

    record Section(String title, String facts, Table table, Supplier<String> drawing) {
        String chart() {
            return drawing.get();
        }
    }

    record Family(String name, String description, String picture) {}

    record Fact(String name, String value) {}

    /** A benchmark that needs the reader's attention, and the command that runs it alone. */
    record Alert(String text, String rerun) {}

    public Report(SavedRun run) {
        this.run = run;
        this.rankings = Ranking.of(run.rows());
    }

    public void write(Path folder) throws IOException {
        Disk.write(folder.resolve("report.html"), Templates.fill("report.html", this));
        Disk.write(folder.resolve("report.md"), Templates.fill("report.md", this));
    }

    /** Ends with the gate's verdict, where a build's log is read first. */
    public String console() {
        StringBuilder text = new StringBuilder();
        for (Section section : workloads()) {
            text.append("\n" + section.title() + "  " + section.facts() + "\n"
                    + section.table().console());
        }
        text.append('\n');
        findings().forEach(finding -> text.append(finding + "\n"));
        warnings().forEach(warning -> text.append("Warning: " + warning + "\n"));
        text.append("Report: results/latest/report.html\n\n");
        gateTables().forEach(table -> text.append(table.console()));
        for (Alert alert : alerts()) {
            text.append(alert.text() + "\n" + (alert.rerun().isEmpty() ? "" : "    " + alert.rerun() + "\n"));
        }
        return text + verdict() + "\n";
    }

    List<String> findings() {
        return Findings.of(rankings);
    }

    List<String> warnings() {
        return Findings.warnings(run);
    }

    String verdict() {
        return run.gate().map(GateResult::summary).orElse("");
    }

    List<Table> gateTables() {
        return run.gate().filter(gate -> !gate.benchmarks().isEmpty()).map(Tables::gate).stream()
                .toList();
    }

    List<Alert> alerts() {
        List<Alert> alerts = new ArrayList<>();
        run.info().ifPresent(info -> info.crashes().forEach(crash -> alerts.add(new Alert("FAILED: " + crash, ""))));
        for (GateResult.Entry entry : run.gate().map(GateResult::benchmarks).orElse(List.of())) {
            if (entry.verdict().fails() || entry.verdict() == GateResult.Verdict.INCONCLUSIVE) {
                String level = entry.verdict().fails() ? "FAILED: " : "Warning: ";
                alerts.add(new Alert(
                        level + entry.name() + ": " + Tables.verdict(entry) + ": " + entry.note(),
                        oneLine(entry.rerun())));
            }
        }
        return alerts;
    }

    List<Section> workloads() {
        return rankings.stream()
                .map(ranking -> new Section(
                        ranking.title(),
                        info(ranking).map(info -> facts(ranking, info)).orElse(""),
                        Tables.ranking(ranking, info(ranking)),
                        () -> ranking.places().size() > 1 ? Charts.ranking(ranking) : ""))
                .toList();
    }

    List<Section> scalings() {
        Map<String, String> costs = run.info().map(RunInfo::costs).orElse(Map.of());
        return Scaling.of(rankings).stream()
                .map(scaling ->
                        new Section(scaling.title(), "", Tables.scaling(scaling, costs), () -> Charts.scaling(scaling)))
                .toList();
    }

    List<Table> unknownTables() {
        List<Row> rows =
                run.rows().stream().filter(row -> !Ranking.isRanked(row)).toList();
        return rows.isEmpty() ? List.of() : List.of(Tables.unknown(rows));
    }

    List<Family> families() {
        Map<String, Family> families = new LinkedHashMap<>();
        for (WorkloadInfo info :
                rankings.stream().flatMap(ranking -> info(ranking).stream()).toList()) {
            String name = info.game() + "/"
                    + (Workload.isGenerated(info.name())
                            ? Workload.parse(info.name()).family()
                            : info.name());
            String picture = info.sample().isEmpty()
                    ? ""
                    : BoardPicture.of(Dots.GAME.parse(info.sample()))
                            .map(Picture::svg)
                            .orElse("");
            families.merge(
                    name,
                    new Family(name, info.description(), picture),
                    (known, later) -> known.picture().isEmpty() ? later : known);
        }
        return List.copyOf(families.values());
    }

    List<Fact> facts() {
        List<Fact> facts = new ArrayList<>();
        run.info()
                .ifPresent(info -> facts.addAll(List.of(
                        new Fact("Machine", info.machine().toString()),
                        new Fact(
                                "Load",
                                Numbers.plain(info.otherLoad()) + " cores in use by other programs, between forks"),
                        new Fact("Revision", info.revision()),
                        new Fact("Date", info.date()))));
        facts.add(new Fact("JDK", distinct(Row::jdk)));
        facts.add(new Fact("Flags", distinct(Row::flags)));
        facts.add(new Fact("Forks", distinct(row -> Integer.toString(row.forks().size()))));
        return facts;
    }

    String command() {
        return run.info().map(info -> oneLine(info.command())).orElse("");
    }

    private String distinct(Function<Row, String> field) {
        String values = run.rows().stream()
                .map(field)
                .filter(value -> !value.isEmpty())
                .distinct()
                .collect(Collectors.joining("; "));
        return values.isEmpty() ? "not recorded" : values;
    }

    private Optional<WorkloadInfo> info(Ranking ranking) {
        return run.info().stream()
                .flatMap(info -> info.workloads().stream())
                .filter(workload -> workload.game().equals(ranking.game())
                        && workload.name().equals(ranking.workload()))
                .findFirst();
    }

    private static String facts(Ranking ranking, WorkloadInfo info) {
        String positions = Numbers.count(info.pool()) + (info.pool() == 1 ? " position" : " positions");
        if (ranking.isFromText()) {
            return positions + " an operation, from " + Numbers.bytes((double) info.textBytes()) + " of text";
        }
        String use = info.pool() == 1 ? "" : Workload.isGenerated(info.name()) ? " in rotation" : " an operation";
        String states = "; search states: " + Numbers.count(info.states()) + (info.pool() == 1 ? "" : " on average");
        return positions + use + (info.states() == 0 ? "" : states);
    }

    /** A command goes unescaped into an indented block of Markdown, which only a line break could end. */
    private static String oneLine(String command) {
        return command.replaceAll("\\R", " ");
    }
}
