package dev.gridgames.bench.report;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.GateResult;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.data.SavedRun;
import dev.gridgames.bench.gate.Calibration;
import dev.gridgames.bench.gate.Resampling;
import dev.gridgames.bench.plan.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tables in the README and the docs, made from the saved runs so that no figure is typed by hand. */
public final class Figures {
    static final String REFERENCE = "results/reference";
    private static final List<String> PAGES = List.of("README.md", "docs/performance.md", "docs/gate.md");
    private static final Pattern REGION =
            Pattern.compile("(?s)(<!-- (\\w+): written by the readme command -->\n).*?(<!-- end of \\2 -->)");

    private final Path project;
    private final Run reference;
    private final List<Ranking> rankings;

    public Figures(Path project) throws IOException {
        this.project = project;
        this.reference = SavedRun.read(project.resolve(REFERENCE)).run();
        this.rankings = Ranking.of(reference);
    }

    /** Returns each page as it should be, with every marked region filled in. */
    public Map<Path, String> pages() throws IOException {
        Map<Path, String> pages = new LinkedHashMap<>();
        for (String name : PAGES) {
            StringBuilder text = new StringBuilder();
            Matcher region = REGION.matcher(Files.readString(project.resolve(name)));
            while (region.find()) {
                region.appendReplacement(
                        text,
                        Matcher.quoteReplacement(
                                region.group(1) + figure(region.group(2)).markdown() + region.group(3)));
            }
            pages.put(project.resolve(name), region.appendTail(text).toString());
        }
        return pages;
    }

    private Page figure(String name) throws IOException {
        return switch (name) {
            case "headline" -> headline();
            case "duel" ->
                new Page().table(HeadToHead.bySize(reference, Objects.requireNonNull(reference.duel()), rankings));
            case "profiles" -> profiles();
            case "yardsticks" -> yardsticks();
            case "races" -> races();
            case "calibration" -> calibration();
            default ->
                throw new BenchException(
                        "The docs ask for a table '" + name + "', which the readme command does not make.");
        };
    }

    private Page headline() throws IOException {
        List<String> shown = Catalogue.read(project).headline();
        Page page = new Page();
        Ranking.byGame(rankings.stream().filter(ranking -> shown.contains(ranking.workload())))
                .values()
                .forEach(ofGame -> new Matrix(reference, ofGame).addTo(page, false));
        return page.text("Measured on " + reference.machine() + ", with JDK "
                + rankings.get(0).places().get(0).row().jdk() + ".");
    }

    private Page profiles() {
        Page page = new Page();
        HeadToHead.byWorkload(reference).forEach(profiles -> HeadToHead.addProfiles(page, profiles));
        return page;
    }

    private Page yardsticks() {
        List<List<String>> rows = new ArrayList<>();
        for (Ranking ranking : rankings) {
            Row best = ranking.places().get(0).row();
            ranking.places().stream()
                    .map(Ranking.Place::row)
                    .filter(Ranking::isYardstick)
                    .forEach(yardstick -> rows.add(List.of(
                            ranking.workload(),
                            best.contender() + ", " + Numbers.time(best.time().value()),
                            yardstick.contender() + ", "
                                    + Numbers.time(yardstick.time().value()),
                            Numbers.ratio(best.over(yardstick).value()))));
        }
        return new Page().table(Table.of(List.of("Workload", "Fastest solver", "Yardstick", "Ratio"), rows));
    }

    private Page races() throws IOException {
        List<List<String>> rows = new ArrayList<>();
        for (Path file : Disk.files(project.resolve("results/races"))) {
            if (file.endsWith(SavedRun.RUN)) {
                Run race = SavedRun.read(file).run();
                Ranking.of(race).stream()
                        .flatMap(ranking -> ranking.places().stream())
                        .filter(place -> !place.isReference())
                        .forEach(place -> rows.add(List.of(
                                race.workload(place.row().workload())
                                        .orElseThrow()
                                        .description()
                                        .replaceFirst("\\.$", ""),
                                Numbers.time(place.reference().time().value()),
                                Numbers.time(place.row().time().value()),
                                Numbers.ratio(place.ratio().value()),
                                place.cpuRatio()
                                        .map(ratio -> Numbers.ratio(ratio.value()))
                                        .orElse(Numbers.NONE))));
            }
        }
        return new Page()
                .table(Table.of(List.of("Input", "Our time", "C++ time", "C++ over ours", "By CPU time"), rows));
    }

    private Page calibration() throws IOException {
        Calibration.Result result = Disk.read(project.resolve(Calibration.FILE), Calibration.Result.class);
        List<List<String>> real = new ArrayList<>();
        for (Calibration.Experiment run : result.experiments()) {
            real.add(List.of(
                    run.name(),
                    GateResult.count(run.verdicts().values().stream()),
                    Integer.toString(run.pairs()),
                    run.seconds() + " s"));
        }
        List<List<String>> curve = new ArrayList<>();
        for (int step = 0; step < result.idleCurve().size(); step++) {
            Resampling.Outcome idle = result.idleCurve().get(step);
            Resampling.Outcome busy = result.busyCurve().get(step);
            boolean none = idle.slowdown() == 1;
            curve.add(List.of(
                    none ? "None" : Numbers.percent(idle.slowdown() - 1),
                    Numbers.percent(idle.failed()),
                    none ? Numbers.NONE : Numbers.percent(idle.caughtHardest()),
                    Numbers.percent(idle.failedStrictly()),
                    Numbers.percent(busy.failed()),
                    none ? Numbers.NONE : Numbers.percent(busy.caughtHardest())));
        }
        return new Page()
                .table(Table.of(List.of("Real run", "Rows by verdict", "Pairs", "Time"), real))
                .table(Table.of(
                        List.of(
                                "Slowdown on one row",
                                "Idle: runs that fail",
                                "Idle: caught on the hardest row",
                                "Idle and strict: runs that fail",
                                "Busy: runs that fail",
                                "Busy: caught on the hardest row"),
                        curve))
                .text("Each figure of the second table is from "
                        + Numbers.count(result.idleCurve().get(0).runs()) + " resampled runs of "
                        + result.idle().size() + " rows. The machine was " + result.machine() + ".");
    }
}
