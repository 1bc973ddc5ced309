package dev.gridgames.bench.report;

import dev.gridgames.Picture;
import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.JmhRow;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Profile;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.data.SavedRun;
import dev.gridgames.bench.plan.Home;
import dev.gridgames.bench.report.Page.Tone;
import dev.gridgames.suite.Suites;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A run's report, the verdict first and the detail last. {@code verify}, {@code versus} and {@code race} share it. */
public final class Report {
    static final String TITLE = "gridgames benchmarks";

    private final SavedRun saved;
    private final Run run;
    private final List<Ranking> rankings;
    private final Verdicts verdicts;

    public Report(SavedRun saved) {
        this.saved = saved;
        this.run = saved.run();
        this.rankings = Ranking.of(run);
        this.verdicts = new Verdicts(saved);
    }

    /** Prints the figures and then the verdict. A failure's verdict is thrown, so that it is the last thing shown. */
    public void conclude(Path folder) {
        System.out.print(console() + "\nThe report is " + Home.shown(folder.resolve(Output.HTML)) + "\n");
        Page verdict = new Page();
        verdicts.addTo(verdict);
        if (!verdicts.passed()) {
            throw new BenchException(verdict.console().stripTrailing(), BenchException.FAILED);
        }
        System.out.print(verdict.console());
    }

    String console() {
        Page page = new Page();
        if (run.purpose() == Run.Purpose.VERIFY) {
            games().forEach((game, ofGame) -> new Matrix(run, ofGame)
                    .addTo(
                            page.heading(2, game + ": the time of an operation, and its ratio to the least time"),
                            false));
            page.table(verdicts.table());
        } else {
            rankings.forEach(ranking -> page.heading(2, ranking.workload())
                    .table(ranking.table(run))
                    .list(refusals(ranking)));
            for (List<Profile> profiles : HeadToHead.byWorkload(run)) {
                HeadToHead.addProfiles(
                        page.heading(2, "Why, on " + profiles.get(0).workload()), profiles);
                HeadToHead.causes(profiles).forEach(page::text);
            }
        }
        page.heading(2, "Findings");
        addFindings(page);
        return page.console();
    }

    Page page() {
        Page page = new Page().heading(1, TITLE);
        verdicts.addTo(page);
        addFindings(page);
        games().forEach((game, ofGame) -> {
            page.heading(2, "The game " + game)
                    .aside(
                            "A workload is a set of cases. Each cell has the time of one operation on it, and the ratio of that to the"
                                    + " workload's least time. Green is the fastest and red the slowest. A dash was not timed.");
            new Matrix(run, ofGame).addTo(page, true);
            page.list(run.contenders().stream()
                    .filter(contender ->
                            contender.game().equals(game) && !contender.about().isEmpty())
                    .map(contender -> contender.label() + ": " + contender.about())
                    .toList());
        });
        addHeadToHead(page);
        verdicts.addChangesTo(page);
        Table gated = verdicts.table();
        if (!gated.rows().isEmpty()) {
            page.heading(2, "The gate")
                    .aside("A pair is a fork of the old code and one of the new, run next to each other.")
                    .table(gated);
        }
        addDetail(page);
        addForeign(page);
        page.heading(2, "The run")
                .list(facts().entrySet().stream()
                        .map(fact -> fact.getKey() + ": " + fact.getValue())
                        .toList());
        return page.text(run.command().isEmpty() ? "" : "To repeat it:").command(run.command());
    }

    Map<String, String> facts() {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Machine", Objects.toString(run.machine(), ""));
        facts.put(
                "Load",
                run.otherLoad() == null
                        ? ""
                        : Numbers.plain(run.otherLoad()) + " cores in use by other programs, between forks");
        facts.put("Revision", run.revision());
        facts.put("Date", run.date());
        facts.put("JDK", distinct(Row::jdk));
        facts.put("Flags", distinct(Row::flags));
        facts.replaceAll((name, value) -> value.isEmpty() ? name.equals("Flags") ? "none recorded" : "unknown" : value);
        return facts;
    }

    private void addFindings(Page page) {
        Findings.of(run, rankings).forEach(finding -> page.banner(Tone.PLAIN, finding));
        Findings.warnings(saved).forEach(warning -> page.banner(Tone.WARY, "Warning: " + warning));
    }

    private void addHeadToHead(Page page) {
        Run.Duel duel = run.duel();
        if (duel != null) {
            addDuel(page, duel);
        }
        for (List<Profile> profiles : HeadToHead.byWorkload(run)) {
            page.heading(2, "Why, on " + profiles.get(0).workload())
                    .aside(
                            "Each figure is for one operation: a share from a profiled fork, of a total from forks that were not profiled.");
            HeadToHead.causes(profiles).forEach(page::text);
            HeadToHead.addProfiles(page, profiles);
            profiles.forEach(profile -> page.link("The flame graph of " + profile.contender(), profile.flameGraph()));
        }
    }

    private void addDuel(Page page, Run.Duel duel) {
        Table bySize = HeadToHead.bySize(run, duel, rankings);
        if (!bySize.rows().isEmpty()) {
            page.heading(2, String.join(" against ", duel.solvers()))
                    .aside("These are the boards of " + duel.family()
                            + ". A state is one position that the search visits and stores.")
                    .table(bySize);
        }
    }

    private void addDetail(Page page) {
        if (!rankings.isEmpty()) {
            page.heading(2, "Each workload")
                    .aside(
                            "A fork is one fresh process, and each is a point on the log scale beside its row. A ratio is a row's time over that of "
                                    + (run.purpose() == Run.Purpose.VERIFY
                                            ? "the first row"
                                            : "the reference, or in a timeline over that of the commit before")
                                    + ". A tie means that the whole interval lies within 5%. Unclear means that the forks show neither a tie nor a gap.");
        }
        for (Ranking ranking : rankings) {
            Optional<Run.WorkloadInfo> info = run.workload(ranking.workload());
            page.heading(3, ranking.workload())
                    .aside(info.map(Report::describe).orElse(""))
                    .table(ranking.table(run));
            page.aside(String.join(" ", refusals(ranking)));
        }
        List<Scaling> scalings = run.purpose() == Run.Purpose.VERIFY ? Scaling.of(rankings) : List.of();
        if (!scalings.isEmpty()) {
            page.heading(2, "Scaling")
                    .aside("Time grows as the number of cells to the power of the exponent, so 1 is linear.");
            scalings.forEach(scaling -> scaling.addTo(page, run));
        }
        Map<String, Picture> boards = new LinkedHashMap<>();
        for (Ranking ranking : rankings) {
            run.workload(ranking.workload())
                    .filter(info -> !info.sample().isEmpty())
                    .flatMap(info -> Suites.of(ranking.game()).flatMap(suite -> suite.picture(info.sample())))
                    .ifPresent(picture -> boards.put(ranking.workload(), picture));
        }
        if (!boards.isEmpty()) {
            page.heading(2, "The boards")
                    .aside("A browser shows each workload's first board here. Chains are blue and loops are orange.");
            boards.forEach((workload, picture) -> page.figure(workload, picture.svg()));
        }
    }

    private static String describe(Run.WorkloadInfo info) {
        return info.description() + " " + info.operation()
                + (info.states() == 0 ? "" : " A search visits " + Numbers.count(info.states(), "state") + " in it.")
                + (info.unchecked() == 0
                        ? ""
                        : " Unchecked: no second solver confirms the answer to "
                                + Numbers.count(info.unchecked(), "case") + ".");
    }

    private List<String> refusals(Ranking ranking) {
        return run.rows().stream()
                .filter(row -> row.workload().equals(ranking.workload())
                        && !row.refusal().isEmpty())
                .map(row -> row.contender() + " refuses it: " + row.refusal() + ".")
                .toList();
    }

    private void addForeign(Page page) {
        List<List<String>> rows = new ArrayList<>();
        for (JmhRow result : saved.foreign()) {
            Row row = result.asForeign();
            rows.add(List.of(
                    row.workload(),
                    row.contender().isEmpty() ? Numbers.NONE : row.contender(),
                    score(result.score()),
                    row.isTimed() ? Numbers.time(row.time().value()) : Numbers.NONE,
                    row.isTimed() ? Numbers.interval(row.time(), Numbers::time) : Numbers.NONE,
                    Numbers.bytes(row.bytes()),
                    result.secondary().entrySet().stream()
                            .map(other -> other.getKey() + " " + score(other.getValue()))
                            .collect(Collectors.joining(", "))));
        }
        if (!rows.isEmpty()) {
            page.heading(2, "Other benchmarks")
                    .table(Table.of(
                            List.of(
                                    "Benchmark",
                                    "Parameters",
                                    "JMH's score",
                                    "Time a call",
                                    "95% interval",
                                    "Allocates",
                                    "Other scores"),
                            rows));
        }
    }

    private static String score(JmhRow.Score score) {
        return Numbers.plain(score.value()) + " " + score.unit();
    }

    private Map<String, List<Ranking>> games() {
        return Ranking.byGame(rankings.stream());
    }

    private String distinct(Function<Row, String> field) {
        return saved.allRows().stream()
                .map(field)
                .filter(value -> !value.isEmpty())
                .distinct()
                .collect(Collectors.joining("; "));
    }
}
