package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Profile;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Sets contenders side by side: by size, and by where their time and bytes go. */
public final class HeadToHead {
    private static final int LINES_SHOWN = 10;
    private static final double LEAST_SHARE = 0.01;
    private static final Cost TIME =
            new Cost("time", "Time in the method itself", Profile::methods, Profile::nanos, Numbers::time);
    private static final Cost BYTES =
            new Cost("bytes", "Allocation site", Profile::sites, Profile::allocated, Numbers::bytes);

    private HeadToHead() {}

    /** One of the two things that a profile shares out. */
    private record Cost(
            String name,
            String heading,
            Function<Profile, Map<String, Double>> shares,
            ToDoubleFunction<Profile> total,
            DoubleFunction<String> format) {
        double of(Profile profile, String place) {
            return shares.apply(profile).getOrDefault(place, 0.0) * total.applyAsDouble(profile);
        }

        String shown(Profile profile, String place, String ifNone) {
            return of(profile, place) == 0 ? ifNone : format.apply(of(profile, place));
        }

        Optional<String> cause(Profile worse, Profile better) {
            return shares.apply(worse).keySet().stream()
                    .max(Comparator.comparingDouble(place -> of(worse, place) - of(better, place)))
                    .map(place -> "On " + worse.workload() + ", the largest part of the gap in " + name + " is " + place
                            + ": " + shown(worse, place, "none") + " an operation in " + worse.contender()
                            + ", against " + shown(better, place, "little or none") + " in " + better.contender()
                            + ".");
        }

        Table table(List<Profile> profiles) {
            // By share, so that a quick contender's hottest lines are shown as well as a slow one's.
            Map<String, Double> largest = new TreeMap<>();
            profiles.forEach(
                    each -> shares.apply(each).forEach((place, share) -> largest.merge(place, share, Math::max)));
            List<List<String>> lines = new ArrayList<>();
            largest.keySet().stream()
                    .filter(place -> largest.get(place) >= LEAST_SHARE)
                    .sorted(Comparator.comparing(place -> -largest.get(place)))
                    .limit(LINES_SHOWN)
                    .forEach(place -> lines.add(line(place, profiles, each -> shown(each, place, Numbers.NONE))));
            if (!lines.isEmpty()) {
                lines.add(line("(the whole operation)", profiles, each -> format.apply(total.applyAsDouble(each))));
            }
            return Table.of(line(heading + ", sampled", profiles, Profile::contender), lines);
        }
    }

    /** Returns the run's pair of contenders at each size on which both were timed, after what the figures come to. */
    public static Page bySize(Run run) {
        Run.Pair pair = Objects.requireNonNullElse(run.pair, new Run.Pair("", "", List.of("", ""), ""));
        String one = pair.solvers().get(0);
        String other = pair.solvers().get(1);
        List<String> headings = new ArrayList<>(List.of("Size", "States", "Ratio of times"));
        Stream.of("Time", "Bytes", "Collections")
                .forEach(figure -> pair.solvers().forEach(name -> headings.add(figure + ": " + name)));
        List<List<String>> lines = new ArrayList<>();
        DoubleSummaryStatistics times = new DoubleSummaryStatistics();
        DoubleSummaryStatistics bytes = new DoubleSummaryStatistics();
        int slower = 0;
        int faster = 0;
        for (Ranking ranking : Ranking.of(run)) {
            Optional<Estimate> ratio = ranking.ratio(one, other);
            if (ranking.family().equals(pair.family()) && ratio.isPresent()) {
                List<Row> both =
                        List.of(ranking.of(one).orElseThrow(), ranking.of(other).orElseThrow());
                long states = ranking.workload().states();
                List<String> cells = new ArrayList<>(List.of(
                        ranking.size().orElseThrow().text(),
                        states == 0 ? "" : Numbers.count(states),
                        Numbers.ratio(ratio.get())));
                both.forEach(row -> cells.add(Numbers.time(row.nanos())));
                both.forEach(row -> cells.add(Numbers.bytes(row.bytes())));
                both.forEach(row ->
                        cells.add(Double.isNaN(row.collections()) ? "" : Numbers.plain(1000 * row.collections())));
                lines.add(cells);
                times.accept(ratio.get().value());
                bytes.accept(both.get(0).bytes() / both.get(1).bytes());
                slower += ranking.beats(other, one) ? 1 : 0;
                faster += ranking.beats(one, other) ? 1 : 0;
            }
        }
        if (lines.isEmpty()) {
            return new Page();
        }
        return new Page()
                .text(one + " takes " + Numbers.range(times) + " as long as " + other + ", and is clearly slower at "
                        + slower + " of " + Numbers.count(lines.size(), "size")
                        + (faster == 0 ? "." : ", but clearly faster at " + faster + ".")
                        + (Double.isFinite(bytes.getSum())
                                ? " It allocates " + Numbers.range(bytes) + " as much."
                                : ""))
                .table(
                        "Each time and size in bytes is for one operation on " + pair.family()
                                + ", and the garbage collections are for a thousand. A state is one position that the search stores.",
                        Table.of(headings, lines));
    }

    /** Returns the hottest methods and allocation sites, in time and bytes an operation. */
    static Page profiles(Run run) {
        Page page = new Page();
        for (List<Profile> profiles : Ranking.group(run.profiles, Profile::workload)) {
            page.text("Each figure is for one operation on " + profiles.get(0).workload()
                    + ": a sampled share, of a total from forks that were not profiled.");
            page.table(TIME.table(profiles)).table(BYTES.table(profiles));
        }
        return page;
    }

    /** Names the method and the allocation site that most set each contender apart from the first, as the verdicts do. */
    static List<String> causes(Run run) {
        List<String> causes = new ArrayList<>();
        for (List<Profile> rivals : Ranking.group(run.profiles, Profile::workload)) {
            rivals.subList(1, rivals.size()).forEach(rival -> causes.addAll(causes(rivals.get(0), rival)));
        }
        return causes;
    }

    private static List<String> causes(Profile first, Profile rival) {
        List<String> causes = new ArrayList<>();
        Profile worse = rival.nanos() > first.nanos() ? rival : first;
        Profile better = rival.nanos() > first.nanos() ? first : rival;
        if (worse.nanos() > better.nanos() * Row.CLOSE) {
            TIME.cause(worse, better).ifPresent(causes::add);
        }
        if (Fork.isRise(better.allocated(), worse.allocated())) {
            BYTES.cause(worse, better).ifPresent(causes::add);
        }
        return causes;
    }

    private static List<String> line(String name, List<Profile> profiles, Function<Profile, String> figure) {
        return Stream.concat(Stream.of(name), profiles.stream().map(figure)).toList();
    }
}
