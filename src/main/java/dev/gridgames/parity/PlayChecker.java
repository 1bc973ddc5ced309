package dev.gridgames.parity;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Judges a line of output. A play is replayed by the rules; only {@code NO} relies on a solver. */
final class PlayChecker {
    private static final String NUMBER = "\\s+(-?\\d{1,9})";
    private static final Pattern PLAY = Pattern.compile("YES" + NUMBER.repeat(6) + "\\s+([HV])" + NUMBER);

    private PlayChecker() {}

    static Optional<String> check(Grid grid, String answer) {
        if (answer.equals("NO")) {
            return Parity.GAME
                    .solve(grid)
                    .map(play -> "found NO, but this play wins: " + Parity.GAME.format(Optional.of(play)));
        }
        Matcher fields = PLAY.matcher(answer);
        if (!fields.matches()) {
            return Optional.of("found a malformed line, expected NO, or YES r1 c1 r2 c2 x y D k with D being H or V");
        }
        return check(
                grid,
                new Play(
                        new Subgrid(number(fields, 1), number(fields, 2), number(fields, 3), number(fields, 4)),
                        new Cell(number(fields, 5), number(fields, 6)),
                        new Cut(fields.group(7).equals("H"), number(fields, 8))));
    }

    private static Optional<String> check(Grid grid, Play play) {
        Subgrid subgrid = play.subgrid();
        Cell pivot = play.pivot();
        Cut cut = play.cut();
        if (subgrid.top() > subgrid.bottom() || subgrid.left() > subgrid.right()) {
            return Optional.of("the subgrid " + subgrid + " is empty: its top left corner must come first");
        }
        if (!grid.whole().contains(new Cell(subgrid.top(), subgrid.left()))
                || !grid.whole().contains(new Cell(subgrid.bottom(), subgrid.right()))) {
            return Optional.of("the subgrid " + subgrid + " is outside the " + grid + " (count from 1)");
        }
        if (!subgrid.contains(pivot)) {
            return Optional.of("the pivot " + pivot + " is outside the subgrid " + subgrid);
        }
        if (cut.after() < 1 || cut.after() >= (cut.horizontal() ? grid.rows() : grid.columns())) {
            return Optional.of("the cut " + cut + " does not pass through the " + grid);
        }
        boolean flips = grid.isOdd(pivot.row(), pivot.column());
        return Optional.ofNullable(new Referee(grid).refute(flips ? subgrid : null, cut))
                .map(refutation -> "Nils replies with a cut " + refutation.reply() + ", which leaves the piece "
                        + refutation.oddPiece() + " odd"
                        + (flips ? "" : "; the pivot " + pivot + " is even, so it flips nothing"));
    }

    private static int number(Matcher fields, int group) {
        return Integer.parseInt(fields.group(group));
    }
}
