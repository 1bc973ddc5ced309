package dev.gridgames.bench.report;

import dev.gridgames.bench.data.BenchException;
import dev.gridgames.bench.data.Disk;
import dev.gridgames.bench.data.SavedRun;
import dev.gridgames.suite.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The README's table and chart, made from the reference run so that no figure is typed by hand. */
public final class Headline {
    static final String REFERENCE = "results/reference";

    private static final String START = "<!-- headline: written by the readme command -->\n";
    private static final String END = "<!-- end of headline -->";
    private static final List<String> SHOWN = List.of(
            "dots/most-states-20x20",
            "dots/contested-20x20",
            "dots/random-20x20",
            "dots/most-states-100x100",
            "parity/last-column-cut-512x512",
            "parity/last-column-cut-8192x8192",
            "parity/sparse-corner-8192x8192");

    private Headline() {}

    public static void update(Path project) throws IOException {
        SavedRun run = SavedRun.read(project.resolve(REFERENCE));
        Path readme = project.resolve("README.md");
        String text = Files.readString(readme);
        if (!text.contains(START) || text.indexOf(END) < text.indexOf(START)) {
            throw new BenchException("README.md has lost the comments that mark its headline");
        }
        Disk.write(
                readme,
                text.substring(0, text.indexOf(START)) + START + markdown(run) + text.substring(text.indexOf(END)));
        List<Charts.Dot> dots = shown(run).stream()
                .flatMap(ranking -> ranking.solvers().stream()
                        .map(place -> new Charts.Dot(
                                shortName(ranking), place.label(), place.time().value())))
                .toList();
        Disk.write(project.resolve("docs/headline.svg"), Charts.overview(dots) + "\n");
    }

    static String markdown(SavedRun run) {
        Table table = new Table(
                List.of("Workload", "Fastest", "Time", "Next", "Its ratio"),
                shown(run).stream()
                        .map(ranking -> List.of(
                                ranking.title(),
                                ranking.fastest().label(),
                                Numbers.time(ranking.fastest().time().value()),
                                ranking.solvers().get(1).label(),
                                ranking.standing(ranking.solvers().get(1))))
                        .toList());
        return Templates.fill(
                "headline.md",
                Map.of(
                        "table",
                        table,
                        "machine",
                        run.info().orElseThrow().machine(),
                        "jdk",
                        run.rows().get(0).jdk()));
    }

    /** The chart library cuts a label at 20 characters. */
    private static String shortName(Ranking ranking) {
        Workload workload = Workload.parse(ranking.workload());
        return workload.family() + " " + workload.rows();
    }

    private static List<Ranking> shown(SavedRun run) {
        List<Ranking> rankings = Ranking.of(run.rows());
        return SHOWN.stream()
                .map(title -> rankings.stream()
                        .filter(ranking -> ranking.title().equals(title))
                        .findFirst()
                        .orElseThrow(() -> new BenchException(REFERENCE + " lacks " + title)))
                .toList();
    }
}
