package dev.gridgames.parity;

import dev.gridgames.Explanation;
import dev.gridgames.Picture;
import dev.gridgames.bits.Run;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntToLongFunction;

/** A grid's odd rows and columns, and the play that evens them or the reason that none wins. */
public final class ParityExplanation implements Explanation {
    private static final int MAX_RUNS_LISTED = 8;

    private final Grid grid;
    private final BitSet oddRows;
    private final BitSet oddColumns;
    private final Optional<Play> play;
    private final Optional<Subgrid> withoutPivot;

    ParityExplanation(Grid grid) {
        Casework.Repair repair = PrefixXor.scan(grid);
        this.grid = grid;
        this.play = repair.answer();
        this.withoutPivot = repair.withoutPivot();
        this.oddRows = lines(grid.rows(), block -> grid.oddRows(block, 0, grid.columns()));
        this.oddColumns = lines(grid.columns(), word -> grid.oddColumns(word, 0, grid.rows()));
    }

    /** Gathers words of 64 lines into a set that counts from 1. */
    private static BitSet lines(int count, IntToLongFunction words) {
        BitSet lines = new BitSet();
        for (int word = 0; word * Long.SIZE < count; word++) {
            for (long odd = words.applyAsLong(word); odd != 0; odd &= odd - 1) {
                lines.set(Run.firstInWord(odd, word));
            }
        }
        return lines;
    }

    /** Returns the rows that hold an odd number of coins, in order. */
    public List<Integer> oddRows() {
        return oddRows.stream().boxed().toList();
    }

    /** Returns the columns that hold an odd number of coins, in order. */
    public List<Integer> oddColumns() {
        return oddColumns.stream().boxed().toList();
    }

    /** Returns a winning play, if there is one. */
    public Optional<Play> play() {
        return play;
    }

    /** Returns why the play wins, or why none does. */
    public String reason() {
        return play.map(this::whyWon).orElseGet(this::whyLost);
    }

    @Override
    public String text() {
        GridDrawing drawing = new GridDrawing(grid, oddRows, oddColumns, play);
        return summary() + drawing.text().map(text -> "\n" + text).orElse("");
    }

    @Override
    public Picture picture() {
        Picture drawn = new GridDrawing(grid, oddRows, oddColumns, play).picture();
        return Picture.stack(List.of(drawn, Picture.caption(summary())));
    }

    private String summary() {
        return grid + ". Odd: " + runs("row", oddRows) + "; " + runs("column", oddColumns) + ".\nAnswer: "
                + Parity.GAME.format(play) + "\n" + reason() + "\n";
    }

    private String whyWon(Play won) {
        String move = grid.isOdd(won.pivot().row(), won.pivot().column())
                ? "Josh flips the subgrid " + won.subgrid() + " with the odd pivot " + won.pivot() + "."
                : "Nothing needs to change, so Josh takes the even pivot " + won.pivot() + ".";
        return move + "\nHe cuts " + won.cut() + ". Every row and column is then even,\nand so is each "
                + (won.cut().horizontal() ? "column" : "row")
                + " on either side of the cut: no reply leaves an odd piece.";
    }

    private String whyLost() {
        if (isScattered(oddRows) || isScattered(oddColumns)) {
            String lines = isScattered(oddRows) ? "row" : "column";
            return "Josh needs every " + lines + " even, but the odd " + lines
                    + "s are not one run,\nand a flip changes only one run of " + lines + "s.";
        }
        if (withoutPivot.isPresent()) {
            return "Flipping the subgrid " + withoutPivot.get() + " would win, but it holds no odd cell"
                    + "\nto be the pivot, and neither does any other subgrid that would.";
        }
        return "Josh needs every line even, and each line that crosses his cut even on both sides of it."
                + "\nWherever he cuts, no single flip does all of that.";
    }

    private static boolean isScattered(BitSet lines) {
        return !lines.isEmpty() && lines.nextClearBit(lines.nextSetBit(0)) < lines.length();
    }

    private static String runs(String line, BitSet lines) {
        StringJoiner runs =
                new StringJoiner(", ", line + (lines.cardinality() == 1 ? " " : "s "), "").setEmptyValue("no " + line);
        int first = lines.nextSetBit(0);
        for (int listed = 0; first >= 0 && listed < MAX_RUNS_LISTED; listed++) {
            int last = lines.nextClearBit(first) - 1;
            runs.add(first == last ? Integer.toString(first) : first + "-" + last);
            first = lines.nextSetBit(last + 1);
        }
        return first < 0 ? runs.toString() : runs + ", ... (" + lines.cardinality() + " in all)";
    }
}
