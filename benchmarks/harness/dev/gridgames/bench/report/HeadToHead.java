package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Profile;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Sets contenders side by side: by size, in cost for each state, and by where their time and bytes go. */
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

    /** Returns the two solvers that the workloads file pairs, at each size on which both were timed. */
    public static Table bySize(Run run) {
        Run.Duel duel = Objects.requireNonNullElse(run.duel, new Run.Duel("", List.of(), ""));
        List<String> headings = new ArrayList<>(List.of("Board", "States"));
        duel.solvers().forEach(name -> headings.addAll(List.of(name + ", time a state", name + ", bytes a state")));
        headings.add("Ratio of times");
        List<List<String>> lines = new ArrayList<>();
        for (Ranking ranking : Ranking.of(run)) {
            long states = ranking.workload().states();
            if (ranking.family().equals(duel.family()) && states > 0) {
                ranking.ratio(duel.solvers().get(0), duel.solvers().get(1)).ifPresent(ratio -> {
                    List<String> cells = new ArrayList<>(
                            List.of(ranking.shape().orElseThrow().size(), Numbers.count(states)));
                    for (String solver : duel.solvers()) {
                        Row row = ranking.of(solver).orElseThrow();
                        cells.addAll(List.of(Numbers.time(row.nanos() / states), Numbers.bytes(row.bytes() / states)));
                    }
                    cells.add(Numbers.ratio(ratio.value()) + " (" + Numbers.interval(ratio, Numbers::ratio) + ")");
                    lines.add(cells);
                });
            }
        }
        return Table.of(headings, lines);
    }

    /** Returns the hottest methods and allocation sites, in time and bytes an operation. */
    public static Page profiles(Run run) {
        Page page = new Page();
        for (List<Profile> profiles : Ranking.group(run.profiles, Profile::workload)) {
            page.text("Each figure is for one operation on " + profiles.get(0).workload()
                    + ": a sampled share, of a total from forks that were not profiled.");
            page.table(TIME.table(profiles)).table(BYTES.table(profiles));
        }
        return page;
    }

    /** Names the method and the allocation site that most set a row apart from its baseline, or the slowest from the fastest. */
    static List<String> causes(Run run) {
        List<String> causes = new ArrayList<>();
        for (List<Profile> rivals : Ranking.group(
                run.profiles,
                each -> each.workload() + (run.passed() ? "" : each.contender().replace(Profile.IN_BASELINE, "")))) {
            Profile worse = Collections.max(rivals, Comparator.comparingDouble(Profile::nanos));
            Profile better = Collections.min(rivals, Comparator.comparingDouble(Profile::nanos));
            if (rivals.get(0).contender().endsWith(Profile.IN_BASELINE)) {
                better = rivals.get(0);
                worse = rivals.get(rivals.size() - 1);
            }
            if (worse.nanos() > better.nanos() * Row.CLOSE) {
                TIME.cause(worse, better).ifPresent(causes::add);
            }
            if (Fork.isRise(better.allocated(), worse.allocated())) {
                BYTES.cause(worse, better).ifPresent(causes::add);
            }
        }
        return causes;
    }

    private static List<String> line(String name, List<Profile> profiles, Function<Profile, String> figure) {
        return Stream.concat(Stream.of(name), profiles.stream().map(figure)).toList();
    }
}
