package dev.gridgames.parity;

import dev.gridgames.Solver;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Judges a line of output. Every play is replayed by the rules, the solver's too; only {@code NO} asks a solver. */
final class PlayChecker {
    private static final int MAX_DIGITS = 9;

    private static final int FIELDS = 8;
    private static final int LETTER_FIELD = 6;

    /** The bit in which a small letter differs from its capital. */
    private static final int SMALL = 'a' - 'A';

    private PlayChecker() {}

    /**
     * Returns what is wrong with an answer. Takes words in either case, and numbers with or without a sign.
     *
     * @throws IllegalStateException if the solver's own play loses
     */
    static Optional<String> check(Grid grid, String answer, Solver<Grid, Optional<Play>> solver) {
        if (answer.length() == 2 && (answer.charAt(0) | SMALL) == 'n' && (answer.charAt(1) | SMALL) == 'o') {
            Optional<Play> found = solver.solve(grid);
            return found.isPresent() ? refuteNo(grid, found.get()) : Optional.empty();
        }
        Play play = parse(answer);
        return play == null
                ? Optional.of("found a malformed line, expected NO, or YES r1 c1 r2 c2 x y D k with D being H or V")
                : replay(grid, play);
    }

    private static Optional<String> refuteNo(Grid grid, Play found) {
        String line = Parity.GAME.format(Optional.of(found));
        Optional<String> fault = replay(grid, found);
        if (fault.isPresent()) {
            throw new IllegalStateException("the solver's play " + line + " loses: " + fault.get());
        }
        return Optional.of("found NO, but this play wins: " + line);
    }

    private static Optional<String> replay(Grid grid, Play play) {
        Subgrid subgrid = play.subgrid();
        Cell pivot = play.pivot();
        Cut cut = play.cut();
        if (subgrid.top() > subgrid.bottom() || subgrid.left() > subgrid.right()) {
            return Optional.of("the subgrid " + subgrid + " is empty: its top left corner must come first");
        }
        if (subgrid.top() < 1
                || subgrid.left() < 1
                || subgrid.bottom() > grid.rows()
                || subgrid.right() > grid.columns()) {
            return Optional.of("the subgrid " + subgrid + " is outside the " + grid + " (count from 1)");
        }
        if (!subgrid.contains(pivot.row(), pivot.column())) {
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

    /** Returns a character of a line, or NUL past its end. */
    private static char charAt(String line, int at) {
        return at < line.length() ? line.charAt(at) : 0;
    }

    private static boolean isSpace(char character) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    }

    /** Reads the fields after YES in one pass: a regular expression costs more than the rest of the check. */
    private static @Nullable Play parse(String line) {
        if (line.length() < 4
                || (line.charAt(0) | SMALL) != 'y'
                || (line.charAt(1) | SMALL) != 'e'
                || (line.charAt(2) | SMALL) != 's') {
            return null;
        }
        int[] fields = new int[FIELDS];
        int at = 3;
        for (int field = 0; field < FIELDS; field++) {
            if (!isSpace(charAt(line, at))) {
                return null;
            }
            char next;
            do {
                next = charAt(line, ++at);
            } while (isSpace(next));
            if (field == LETTER_FIELD) {
                fields[field] = next | SMALL;
                at++;
                continue;
            }
            boolean negative = next == '-';
            if (negative || next == '+') {
                next = charAt(line, ++at);
            }
            int start = at;
            int value = 0;
            for (; next >= '0' && next <= '9'; next = charAt(line, ++at)) {
                value = 10 * value + next - '0';
            }
            if (at == start || at - start > MAX_DIGITS) {
                return null;
            }
            fields[field] = negative ? -value : value;
        }
        int letter = fields[LETTER_FIELD];
        return at != line.length() || (letter != 'h' && letter != 'v')
                ? null
                : new Play(
                        new Subgrid(fields[0], fields[1], fields[2], fields[3]),
                        new Cell(fields[4], fields[5]),
                        new Cut(letter == 'h', fields[7]));
    }
}
