package dev.gridgames.parity;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Judges a line of output. A play is replayed by the rules; only {@code NO} relies on a solver. */
final class PlayChecker {
    private static final int MAX_DIGITS = 9;

    private static final int FIELDS = 8;
    private static final int LETTER_FIELD = 6;

    /** The bit in which a small letter differs from its capital. */
    private static final int SMALL = 'a' - 'A';

    private PlayChecker() {}

    /** Takes words in either case, and numbers with or without a sign. */
    static Optional<String> check(Grid grid, String answer) {
        if (answer.length() == 2 && (answer.charAt(0) | SMALL) == 'n' && (answer.charAt(1) | SMALL) == 'o') {
            Optional<Play> play = Parity.GAME.solve(grid);
            return play.isEmpty()
                    ? Optional.empty()
                    : Optional.of("found NO, but this play wins: " + Parity.GAME.format(play));
        }
        Play play = parse(answer);
        return play == null
                ? Optional.of("found a malformed line, expected NO, or YES r1 c1 r2 c2 x y D k with D being H or V")
                : check(grid, play);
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
        Referee.Refutation refutation = new Referee(grid).refute(flips ? subgrid : null, cut);
        return refutation == null
                ? Optional.empty()
                : Optional.of("Nils replies with a cut " + refutation.reply() + ", which leaves the piece "
                        + refutation.oddPiece() + " odd"
                        + (flips ? "" : "; the pivot " + pivot + " is even, so it flips nothing"));
    }

    /** Reads the fields after YES in one pass: a regular expression costs more than the rest of the check. */
    private static @Nullable Play parse(String line) {
        if (line.length() < 4
                || (line.charAt(0) | SMALL) != 'y'
                || (line.charAt(1) | SMALL) != 'e'
                || (line.charAt(2) | SMALL) != 's'
                || line.charAt(3) > ' ') {
            return null;
        }
        int[] fields = new int[FIELDS];
        int field = 0;
        int value = 0;
        int digits = 0;
        char sign = 0;
        for (int at = 3; at <= line.length(); at++) {
            char next = at < line.length() ? line.charAt(at) : ' ';
            if (next >= '0' && next <= '9' && field != LETTER_FIELD) {
                value = 10 * value + next - '0';
                digits++;
            } else if (next == ' ' || (next >= '\t' && next <= '\r')) {
                if (digits > MAX_DIGITS || (digits > 0 ? field == FIELDS : sign != 0)) {
                    return null;
                }
                if (digits > 0) {
                    fields[field++] = sign == '-' ? -value : value;
                }
                value = 0;
                digits = 0;
                sign = 0;
            } else if (digits == 0 && field == LETTER_FIELD) {
                value = next | SMALL;
                digits = 1;
            } else if (digits == 0 && sign == 0 && (next == '-' || next == '+')) {
                sign = next;
            } else {
                return null;
            }
        }
        int letter = fields[LETTER_FIELD];
        return field < FIELDS || (letter != 'h' && letter != 'v')
                ? null
                : new Play(
                        new Subgrid(fields[0], fields[1], fields[2], fields[3]),
                        new Cell(fields[4], fields[5]),
                        new Cut(letter == 'h', fields[FIELDS - 1]));
    }
}
