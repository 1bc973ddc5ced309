package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Profile;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sets contenders side by side: by size, in cost for each state, and by where their time and bytes go. */
public final class HeadToHead {
    private static final int LINES_SHOWN = 10;

    private HeadToHead() {}

    /** Returns the two solvers that the workloads file pairs, at each size on which both were timed. */
    public static Table bySize(Run run) {
        Run.Duel duel = Objects.requireNonNullElse(run.duel(), new Run.Duel("", List.of(), ""));
        List<String> headings = new ArrayList<>(List.of("Board", "States"));
        duel.solvers()
                .forEach(solver -> headings.addAll(List.of(solver + ", time a state", solver + ", bytes a state")));
        headings.add("Ratio of times");
        List<List<String>> rows = new ArrayList<>();
        for (Ranking ranking : Ranking.of(run)) {
            List<Row> both = duel.solvers().stream()
                    .flatMap(solver -> ranking.of(solver).stream())
                    .filter(Row::isTimed)
                    .toList();
            long states = run.workload(ranking.workload()).states();
            if (ranking.family().equals(duel.family()) && both.size() == 2 && states > 0) {
                List<String> cells =
                        new ArrayList<>(List.of(ranking.shape().orElseThrow().size(), Numbers.count(states)));
                both.forEach(row -> cells.addAll(
                        List.of(Numbers.time(row.time().value() / states), Numbers.bytes(row.bytes() / states))));
                Estimate ratio = both.get(0).over(both.get(1));
                cells.add(Numbers.ratio(ratio.value()) + " (" + Numbers.interval(ratio, Numbers::ratio) + ")");
                rows.add(cells);
            }
        }
        return Table.of(headings, rows);
    }

    /** Returns the hottest methods and allocation sites, in time and bytes an operation. */
    public static Page profiles(Run run, boolean withLinks) {
        Page page = new Page();
        for (List<Profile> profiles : byWorkload(run)) {
            causes(profiles).forEach(page::text);
            page.text("Each figure is for one operation on " + profiles.get(0).workload()
                            + ": a sampled share, of a total from forks that were not profiled.")
                    .table(table(
                            "Time in the method itself, sampled",
                            profiles,
                            Profile::methods,
                            Profile::nanos,
                            Numbers::time))
                    .table(table(
                            "Allocation site, sampled", profiles, Profile::sites, HeadToHead::bytes, Numbers::bytes));
            profiles.stream()
                    .filter(profile -> withLinks)
                    .forEach(profile -> page.link("The flame graph of " + profile.contender(), profile.flameGraph()));
        }
        return page;
    }

    static List<String> causes(Run run) {
        return byWorkload(run).stream()
                .flatMap(profiles -> causes(profiles).stream())
                .toList();
    }

    private static Collection<List<Profile>> byWorkload(Run run) {
        return run.profiles().stream()
                .collect(Collectors.groupingBy(Profile::workload, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** Names the method, and the allocation site, that most set a profile apart from its baseline's, or the slowest from the fastest. */
    private static List<String> causes(List<Profile> profiles) {
        Map<Profile, Profile> pairs = new LinkedHashMap<>();
        for (Profile profile : profiles) {
            profiles.stream()
                    .filter(old -> old.contender().equals(profile.contender() + Profile.IN_BASELINE))
                    .forEach(old -> pairs.put(profile, old));
        }
        if (pairs.isEmpty() && profiles.size() > 1) {
            Comparator<Profile> byTime = Comparator.comparingDouble(Profile::nanos);
            pairs.put(Collections.max(profiles, byTime), Collections.min(profiles, byTime));
        }
        List<String> causes = new ArrayList<>();
        pairs.forEach((worse, better) -> {
            if (worse.nanos() > better.nanos() * Row.CLOSE) {
                cause("time", worse, better, Profile::methods, Profile::nanos, Numbers::time)
                        .ifPresent(causes::add);
            }
            if (Fork.isRise(bytes(better), bytes(worse))) {
                cause("bytes", worse, better, Profile::sites, HeadToHead::bytes, Numbers::bytes)
                        .ifPresent(causes::add);
            }
        });
        return causes;
    }

    private static Optional<String> cause(
            String what,
            Profile worse,
            Profile better,
            Function<Profile, Map<String, Double>> shares,
            ToDoubleFunction<Profile> total,
            DoubleFunction<String> format) {
        BiFunction<Profile, String, Double> amount =
                (profile, name) -> shares.apply(profile).getOrDefault(name, 0.0) * total.applyAsDouble(profile);
        return shares.apply(worse).keySet().stream()
                .max(Comparator.comparingDouble(name -> amount.apply(worse, name) - amount.apply(better, name)))
                .map(name ->
                        "On " + worse.workload() + ", the largest part of the gap in " + what + " is " + name + ": "
                                + format.apply(amount.apply(worse, name)) + " an operation in " + worse.contender()
                                + ", against "
                                + (amount.apply(better, name) == 0
                                        ? "little or none"
                                        : format.apply(amount.apply(better, name)))
                                + " in " + better.contender() + ".");
    }

    private static Table table(
            String title,
            List<Profile> profiles,
            Function<Profile, Map<String, Double>> shares,
            ToDoubleFunction<Profile> total,
            DoubleFunction<String> format) {
        // By share, so that a quick contender's hottest lines are shown as well as a slow one's.
        Map<String, Double> largestShare = new HashMap<>();
        profiles.forEach(
                profile -> shares.apply(profile).forEach((name, share) -> largestShare.merge(name, share, Math::max)));
        List<String> shown = largestShare.keySet().stream()
                .filter(name -> largestShare.get(name) >= 0.01)
                .sorted(Comparator.<String, Double>comparing(largestShare::get)
                        .reversed()
                        .thenComparing(Comparator.naturalOrder()))
                .limit(LINES_SHOWN)
                .toList();
        List<List<String>> rows = new ArrayList<>();
        for (String name : shown) {
            rows.add(line(
                    name,
                    profiles,
                    profile -> Optional.ofNullable(shares.apply(profile).get(name))
                            .map(share -> format.apply(share * total.applyAsDouble(profile)))
                            .orElse(Numbers.NONE)));
        }
        if (!rows.isEmpty()) {
            rows.add(line("(the whole operation)", profiles, profile -> format.apply(total.applyAsDouble(profile))));
        }
        return Table.of(line(title, profiles, Profile::contender), rows);
    }

    private static List<String> line(String name, List<Profile> profiles, Function<Profile, String> figure) {
        return Stream.concat(Stream.of(name), profiles.stream().map(figure)).toList();
    }

    private static double bytes(Profile profile) {
        return Objects.requireNonNullElse(profile.bytes(), 0.0);
    }
}
