package dev.gridgames.parity.check;

import dev.gridgames.parity.grid.Area;
import dev.gridgames.parity.grid.Cells;
import dev.gridgames.parity.grid.CutLine;
import dev.gridgames.parity.grid.Move;
import dev.gridgames.parity.grid.Verdict;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Judges a line of output. Every play is replayed by the rules, the solver's too; only {@code NO} asks a solver. */
public final class PlayChecker {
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
    public static Optional<String> check(Cells grid, String answer, Function<Cells, Verdict> solver) {
        if (answer.length() == 2 && (answer.charAt(0) | SMALL) == 'n' && (answer.charAt(1) | SMALL) == 'o') {
            return solver.apply(grid) instanceof Move found ? refuteNo(grid, found) : Optional.empty();
        }
        Move move = parse(answer);
        return move == null
                ? Optional.of("found a malformed line, expected NO, or YES r1 c1 r2 c2 x y D k with D being H or V")
                : replay(grid, move);
    }

    private static Optional<String> refuteNo(Cells grid, Move found) {
        Optional<String> fault = replay(grid, found);
        if (fault.isPresent()) {
            throw new IllegalStateException("the solver's play " + found.line() + " loses: " + fault.get());
        }
        return Optional.of("found NO, but this play wins: " + found.line());
    }

    private static Optional<String> replay(Cells grid, Move move) {
        Area subgrid = move.subgrid();
        CutLine cut = move.cut();
        if (move.top() > move.bottom() || move.left() > move.right()) {
            return Optional.of("the subgrid " + subgrid + " is empty: its top left corner must come first");
        }
        if (move.top() < 1 || move.left() < 1 || move.bottom() > grid.rows || move.right() > grid.columns) {
            return Optional.of("the subgrid " + subgrid + " is outside the " + grid + " (count from 1)");
        }
        if (!subgrid.contains(move.pivotRow(), move.pivotColumn())) {
            return Optional.of("the pivot " + move.pivot() + " is outside the subgrid " + subgrid);
        }
        if (cut.after() < 1 || cut.after() >= (cut.horizontal() ? grid.rows : grid.columns)) {
            return Optional.of("the cut " + cut + " does not pass through the " + grid);
        }
        boolean flips = grid.isOdd(move.pivotRow(), move.pivotColumn());
        Referee.Refutation refutation = new Referee(grid).refute(flips ? subgrid : null, cut);
        return refutation == null
                ? Optional.empty()
                : Optional.of("Nils replies with a cut " + refutation.reply() + ", which leaves the piece "
                        + refutation.oddPiece() + " odd"
                        + (flips ? "" : "; the pivot " + move.pivot() + " is even, so it flips nothing"));
    }

    /** Reads the fields after YES in one pass: a regular expression costs more than the rest of the check. */
    private static @Nullable Move parse(String line) {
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
                : new Move(fields[0], fields[1], fields[2], fields[3], fields[4], fields[5], letter == 'h', fields[7]);
    }
}
