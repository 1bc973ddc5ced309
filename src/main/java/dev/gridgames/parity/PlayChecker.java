package dev.gridgames.parity;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Judges a line of output. A play is replayed by the rules; only {@code NO} relies on a solver. */
final class PlayChecker {
    private static final int MAX_DIGITS = 9;

    private final String line;
    private int at;
    private boolean malformed;

    private PlayChecker(String line) {
        this.line = line;
    }

    /** Takes words in either case, and numbers with or without a sign. */
    static Optional<String> check(Grid grid, String answer) {
        if (answer.equalsIgnoreCase("NO")) {
            Optional<Play> play = Parity.GAME.solve(grid);
            return play.isEmpty()
                    ? Optional.empty()
                    : Optional.of("found NO, but this play wins: " + Parity.GAME.format(play));
        }
        Play play = new PlayChecker(answer).play();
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

    private @Nullable Play play() {
        malformed = !(take('Y') && take('E') && take('S'));
        int[] numbers = new int[7];
        boolean horizontal = false;
        for (int field = 0; field < numbers.length; field++) {
            if (field == numbers.length - 1) {
                gap();
                horizontal = take('H');
                malformed |= !horizontal && !take('V');
            }
            gap();
            numbers[field] = number();
        }
        return malformed || at < line.length()
                ? null
                : new Play(
                        new Subgrid(numbers[0], numbers[1], numbers[2], numbers[3]),
                        new Cell(numbers[4], numbers[5]),
                        new Cut(horizontal, numbers[6]));
    }

    private void gap() {
        int from = at;
        while (peek() == ' ' || (peek() >= '\t' && peek() <= '\r')) {
            at++;
        }
        malformed |= at == from;
    }

    private int number() {
        char sign = peek();
        at += sign == '-' || sign == '+' ? 1 : 0;
        int from = at;
        int number = 0;
        for (char digit = peek(); digit >= '0' && digit <= '9'; digit = peek()) {
            number = 10 * number + digit - '0';
            at++;
        }
        malformed |= at == from || at - from > MAX_DIGITS;
        return sign == '-' ? -number : number;
    }

    private boolean take(char capital) {
        boolean found = peek() == capital || peek() == capital - 'A' + 'a';
        at += found ? 1 : 0;
        return found;
    }

    private char peek() {
        return at < line.length() ? line.charAt(at) : 0;
    }
}
