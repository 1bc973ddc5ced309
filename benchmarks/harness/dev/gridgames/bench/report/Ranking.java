package dev.gridgames.bench.report;

import dev.gridgames.bench.data.Case;
import dev.gridgames.bench.data.Estimate;
import dev.gridgames.bench.data.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The rows that did the same job in the same mode: solvers fastest first, then the yardstick. */
record Ranking(String title, List<Place> places) {
    /** A row's time, and its ratio to the fastest solver's. */
    record Place(Case timed, Row row, Estimate time, Estimate ratio) {
        String label() {
            return timed.label();
        }

        boolean isSolver() {
            return timed.kind() != Case.Kind.YARDSTICK;
        }
    }

    static boolean isRanked(Row row) {
        return row.isTimed() && Case.of(row).isPresent();
    }

    static List<Ranking> of(List<Row> rows) {
        Map<String, List<Row>> groups = new LinkedHashMap<>();
        for (Row row : rows) {
            if (isRanked(row)) {
                groups.computeIfAbsent(caseOf(row).group() + row.variant(), title -> new ArrayList<>())
                        .add(row);
            }
        }
        return groups.entrySet().stream()
                .map(group -> rank(group.getKey(), group.getValue()))
                .toList();
    }

    Place fastest() {
        return places.get(0);
    }

    String game() {
        return fastest().timed().game();
    }

    String workload() {
        return fastest().timed().workload();
    }

    boolean isFromText() {
        return fastest().timed().kind() == Case.Kind.TEXT || fastest().timed().kind() == Case.Kind.READER;
    }

    List<Place> solvers() {
        return places.stream().filter(Place::isSolver).toList();
    }

    /** Returns whether a solver is the fastest, or within the noise of it. */
    boolean isFirstOrTied(Place place) {
        return place.isSolver()
                && (place.equals(fastest())
                        || (place.ratio().hasInterval() && place.ratio().isTie()));
    }

    /** Returns a place's ratio in words. */
    String standing(Place place) {
        if (!isFirstOrTied(place)) {
            return solvers().isEmpty()
                    ? Numbers.NONE
                    : Numbers.ratio(place.ratio().value());
        }
        if (solvers().size() == 1) {
            return Numbers.NONE;
        }
        boolean alone = places.stream().filter(this::isFirstOrTied).count() == 1;
        return alone ? "fastest" : "tie (" + Numbers.ratio(place.ratio().value()) + ")";
    }

    private static Ranking rank(String title, List<Row> rows) {
        List<Row> sorted = rows.stream()
                .sorted(Comparator.comparing((Row row) -> caseOf(row).kind() == Case.Kind.YARDSTICK)
                        .thenComparingDouble(row -> Estimate.of(row.forkNanos()).value()))
                .toList();
        double[] fastest = sorted.get(0).forkNanos();
        return new Ranking(
                title,
                sorted.stream()
                        .map(row -> new Place(
                                caseOf(row),
                                row,
                                Estimate.of(row.forkNanos()),
                                Estimate.ratio(row.forkNanos(), fastest)))
                        .toList());
    }

    private static Case caseOf(Row row) {
        return Case.of(row).orElseThrow();
    }
}
