package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Estimate.Standing;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Role;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The rows of one workload. */
public record Ranking(Run run, List<Row> rows) {
    /** Returns them by group, with each family's sizes together and the smallest first. */
    public static List<List<Ranking>> byGroup(Run run) {
        List<Ranking> all = new ArrayList<>();
        group(run.rows, row -> row.workload).forEach(rows -> all.add(new Ranking(run, rows)));
        List<Ranking> ordered = new ArrayList<>();
        for (List<Ranking> family : group(all, Ranking::family)) {
            family.sort(
                    Comparator.comparing(each -> each.size().map(Size::product).orElse(0.0)));
            ordered.addAll(family);
        }
        return group(ordered, Ranking::group);
    }

    public static List<Ranking> of(Run run) {
        return byGroup(run).stream().flatMap(List::stream).toList();
    }

    /** Returns the things of each key, in the order in which the keys first appear. */
    public static <T> List<List<T>> group(List<T> things, Function<T, String> key) {
        Map<String, List<T>> groups = new LinkedHashMap<>();
        things.forEach(thing -> groups.computeIfAbsent(key.apply(thing), unused -> new ArrayList<>())
                .add(thing));
        return List.copyOf(groups.values());
    }

    public Run.WorkloadInfo workload() {
        return run.workload(rows.get(0));
    }

    String group() {
        return rows.get(0).group();
    }

    /** Returns its name within its group. */
    String label() {
        String[] parts = rows.get(0).workload.split("/", 2);
        return parts.length == 1 ? "(no parameters)" : parts[1];
    }

    Optional<Size> size() {
        return Size.of(label());
    }

    String family() {
        return group() + "/" + size().map(Size::family).orElse(label());
    }

    /** Returns whether its one row has no rivals to be compared with. */
    boolean standsAlone() {
        return !run.isContest() && run.contender(rows.get(0)).role() == Role.ALONE;
    }

    public boolean isScale(Row row) {
        return !run.isContest() && run.contender(row).role() == Role.SCALE;
    }

    Optional<Row> of(String contender) {
        return rows.stream().filter(row -> row.contender.equals(contender)).findFirst();
    }

    /** Returns one contender's time over another's, if both were timed here. */
    Optional<Estimate> ratio(String contender, String other) {
        Optional<Row> below = of(other).filter(Row::isTimed);
        return of(contender).filter(Row::isTimed).flatMap(row -> below.map(row::over));
    }

    /** Returns the timed rows that compete, the fastest first. */
    List<Row> rivals() {
        List<Row> rivals = new ArrayList<>(rows);
        rivals.removeIf(row -> !row.isTimed() || isScale(row));
        rivals.sort(Comparator.comparingDouble(Row::nanos));
        return rivals;
    }

    /** Returns the row that another's ratio is taken against: the fastest, or in a contest the first. */
    public Optional<Row> reference(Row row) {
        Stream<Row> timed = (run.isContest() ? rows : rivals()).stream().filter(Row::isTimed);
        return timed.findFirst().filter(first -> row.isTimed() && !first.equals(row));
    }

    /** Returns its name, with the number of cases if an operation takes several. */
    String labelWithCases() {
        return label()
                + (workload().cases() > 1 ? " (" + Numbers.count(workload().cases(), "case") + ")" : "");
    }

    /** Returns whether one contender is clearly faster here than another. */
    boolean beats(String winner, String loser) {
        return ratio(loser, winner).map(ratio -> ratio.standing(Row.CLOSE)).equals(Optional.of(Standing.SLOWER));
    }

    /** Returns the fastest row if it clearly beats the others, and no contender that was left out beats it elsewhere. */
    Optional<Row> winner(List<Ranking> group) {
        List<Row> rivals = rivals();
        boolean clear = rivals.size() > 1;
        String best = clear ? rivals.get(0).contender : "";
        for (Ranking any : group) {
            for (Row other : any.rivals()) {
                boolean leftOut = of(other.contender).isEmpty();
                clear &= any.equals(this)
                        ? other.contender.equals(best) || beats(best, other.contender)
                        : !(leftOut && any.beats(other.contender, best));
            }
        }
        return clear ? of(best) : Optional.empty();
    }

    /** Returns a row's place in a word. */
    String standing(Row row) {
        if (!row.isTimed()) {
            return !row.failure.isEmpty() ? "error" : row.refusal.isEmpty() ? "no time" : "refused";
        }
        String unrivalled = rivals().size() == 1 ? "alone" : run.isContest() ? "reference" : "least time";
        Optional<Standing> standing =
                reference(row).map(other -> row.over(other).standing(Row.CLOSE));
        return isScale(row) ? "for scale" : standing.map(Standing::toString).orElse(unrivalled);
    }
}
