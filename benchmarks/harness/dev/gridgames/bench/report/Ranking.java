package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Estimate.Standing;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.suite.Shape;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The rows of one workload. */
public record Ranking(Run run, String workload, List<Row> rows) {
    /** Returns them by game or class, with each family's sizes together and the smallest first. */
    public static Map<String, List<Ranking>> byGroup(Run run) {
        List<Ranking> all = run.rows().stream()
                .collect(Collectors.groupingBy(Row::workload, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(rows -> new Ranking(run, rows.get(0).workload(), rows))
                .toList();
        List<String> families = all.stream().map(Ranking::family).distinct().toList();
        return all.stream()
                .sorted(Comparator.<Ranking>comparingInt(ranking -> families.indexOf(ranking.family()))
                        .thenComparingLong(
                                ranking -> ranking.shape().map(Shape::cells).orElse(0L)))
                .collect(Collectors.groupingBy(Ranking::group, LinkedHashMap::new, Collectors.toList()));
    }

    public static List<Ranking> of(Run run) {
        return byGroup(run).values().stream().flatMap(List::stream).toList();
    }

    String group() {
        return rows.get(0).group();
    }

    /** Returns its name within its group. */
    String label() {
        return workload.equals(group()) ? "(no parameters)" : workload.substring(group().length() + 1);
    }

    /** Returns its family and size, if its name says no more than those. */
    Optional<Shape> shape() {
        return Shape.in(label()).filter(shape -> label().equals(shape.toString()));
    }

    String family() {
        return shape().map(shape -> group() + "/" + shape.family()).orElse(workload);
    }

    /** Returns whether it times a reader or a command, and so has no solvers to compare. */
    boolean standsAlone() {
        return run.purpose() == Run.Purpose.VERIFY && run.contender(rows.get(0)).role() == Run.Role.ALONE;
    }

    Optional<Row> of(String contender) {
        return rows.stream().filter(row -> row.contender().equals(contender)).findFirst();
    }

    /** Returns the timed rows that compete, the fastest first. */
    public List<Row> rivals() {
        return rows.stream()
                .filter(row -> row.isTimed() && !isScale(row))
                .sorted(Comparator.comparingDouble(row -> row.time().value()))
                .toList();
    }

    public boolean isScale(Row row) {
        return run.purpose() == Run.Purpose.VERIFY && run.contender(row).role() == Run.Role.SCALE;
    }

    /** Returns the row that another's ratio is taken against: the fastest, or in a contest the first. */
    public Optional<Row> reference(Row row) {
        return (run.purpose() == Run.Purpose.VERIFY ? rivals() : rows)
                .stream().filter(Row::isTimed).findFirst().filter(first -> row.isTimed() && !first.equals(row));
    }

    /** Returns whether one contender is clearly faster here than another. */
    boolean beats(String winner, String loser) {
        return of(loser)
                .filter(Row::isTimed)
                .flatMap(slow -> of(winner).filter(Row::isTimed).map(slow::over))
                .map(ratio -> ratio.standing(Row.CLOSE) == Standing.SLOWER)
                .orElse(false);
    }

    /** Returns the fastest row if it clearly beats all the others, and no contender that was left out beats it elsewhere. */
    Optional<Row> winner(List<Ranking> group) {
        List<Row> rivals = rivals();
        return rivals.stream()
                .findFirst()
                .filter(best -> rivals.size() > 1
                        && rivals.stream().skip(1).allMatch(other -> beats(best.contender(), other.contender()))
                        && group.stream()
                                .noneMatch(elsewhere -> elsewhere.rivals().stream()
                                        .anyMatch(
                                                absent -> of(absent.contender()).isEmpty()
                                                        && elsewhere.beats(absent.contender(), best.contender()))));
    }

    /** Returns a row's place in a word. */
    String standing(Row row) {
        if (!row.isTimed()) {
            return !row.failure().isEmpty() ? "error" : row.refusal().isEmpty() ? "no time" : "refused";
        }
        if (isScale(row)) {
            return "for scale";
        }
        return reference(row)
                .map(other -> row.over(other).standing(Row.CLOSE).toString())
                .orElse(
                        rivals().size() == 1
                                ? "alone"
                                : run.purpose() == Run.Purpose.VERIFY ? "least time" : "reference");
    }

    /** Returns so many things in an operation as a number a second, or nothing if there are none. */
    static String rate(long things, Row row, String unit) {
        return things == 0
                ? ""
                : Numbers.scaled(1e9 * things / row.time().value(), "", "k", "M", "G", "T") + unit + "/s";
    }
}
