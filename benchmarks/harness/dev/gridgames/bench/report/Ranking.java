package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Estimate.Standing;
import dev.gridgames.bench.data.Numbers;
import dev.gridgames.bench.data.Row;
import dev.gridgames.bench.data.Run;
import dev.gridgames.bench.report.Table.Cell;
import dev.gridgames.suite.Suite;
import dev.gridgames.suite.Suites;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The timed rows of one workload, each with the row that it is set against. */
record Ranking(String workload, List<Place> places) {
    /** A row, and its time over that of its reference, which may be itself. */
    record Place(Row row, Row reference) {
        boolean isReference() {
            return row.contender().equals(reference.contender());
        }

        Estimate ratio() {
            return row.over(reference);
        }

        Standing standing() {
            return ratio().standing(Row.CLOSE);
        }

        Optional<Estimate> cpuRatio() {
            return row.cpuNanos().length == 0 || reference.cpuNanos().length == 0
                    ? Optional.empty()
                    : Optional.of(Estimate.paired(row.cpuNanos(), reference.cpuNanos()));
        }
    }

    static List<Ranking> of(Run run) {
        return run.rows().stream()
                .filter(Row::isTimed)
                .collect(Collectors.groupingBy(Row::workload, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(rows -> rank(run, rows))
                .toList();
    }

    static Map<String, List<Ranking>> byGame(Stream<Ranking> rankings) {
        return rankings.collect(Collectors.groupingBy(Ranking::game, LinkedHashMap::new, Collectors.toList()));
    }

    static boolean isYardstick(Row row) {
        return Suites.of(row.game())
                .filter(suite -> suite.yardstick.equals(row.contender()))
                .isPresent();
    }

    String game() {
        return places.get(0).row.game();
    }

    List<Place> solvers() {
        return places.stream().filter(place -> !isYardstick(place.row)).toList();
    }

    Optional<Place> of(String contender) {
        return places.stream()
                .filter(place -> place.row.contender().equals(contender))
                .findFirst();
    }

    /** Returns its family and size, if its name says no more than those. */
    Optional<Suite.Shape> shape() {
        return Suite.Shape.in(workload.substring(game().length() + 1))
                .filter(shape -> workload.equals(game() + "/" + shape));
    }

    /** Returns each row's figures, with its forks as points on one scale. */
    Table table(Run run) {
        boolean hasCpu = places.stream().anyMatch(place -> place.cpuRatio().isPresent());
        List<String> headings = new ArrayList<>(List.of("Contender", "Time", "Ratio", "95% interval", "Verdict"));
        headings.addAll(hasCpu ? List.of("CPU time", "CPU ratio", "Runs") : List.of("Allocates", "Forks"));
        List<List<Cell>> rows = new ArrayList<>();
        for (Place place : places) {
            Row row = place.row;
            boolean alone = place.isReference();
            List<Cell> cells = Table.cells(List.of(
                    Numbers.time(row.time().value()),
                    alone ? Numbers.NONE : Numbers.ratio(place.ratio().value()),
                    alone ? Numbers.NONE : Numbers.interval(place.ratio(), Numbers::ratio),
                    verdict(run, place),
                    hasCpu
                            ? Numbers.time(place.cpuRatio()
                                    .map(any -> Estimate.of(row.cpuNanos()).value())
                                    .orElse(null))
                            : Numbers.bytes(row.bytes())));
            cells.add(0, new Cell(row.contender(), "", "", "", Charts.colour(run, row)));
            if (hasCpu) {
                cells.add(Cell.of(place.cpuRatio()
                        .filter(any -> !alone)
                        .map(ratio -> Numbers.ratio(ratio.value()))
                        .orElse(Numbers.NONE)));
            }
            cells.add(Cell.of(Integer.toString(row.forks().size())));
            rows.add(cells);
        }
        return new Table(
                headings,
                rows,
                Charts.strips(run, places.stream().map(Place::row).toList()),
                false);
    }

    private String verdict(Run run, Place place) {
        if (isYardstick(place.row)) {
            return "yardstick";
        }
        if (!place.isReference()) {
            return place.standing().toString();
        }
        return solvers().size() == 1 ? Numbers.NONE : run.purpose() == Run.Purpose.VERIFY ? "least time" : "reference";
    }

    private static Ranking rank(Run run, List<Row> rows) {
        List<Row> byTime = rows.stream()
                .sorted(Comparator.comparing(Ranking::isYardstick)
                        .thenComparingDouble(row -> row.time().value()))
                .toList();
        List<Place> places = (run.purpose() == Run.Purpose.VERSUS ? rows : byTime)
                .stream()
                        .map(row -> new Place(
                                row,
                                run.purpose() == Run.Purpose.VERIFY
                                        ? byTime.get(0)
                                        : row.reference(
                                                        rows,
                                                        run.contender(row)
                                                                .map(Run.ContenderInfo::follows)
                                                                .orElse(""))
                                                .orElse(row)))
                        .toList();
        return new Ranking(rows.get(0).workload(), places);
    }
}
