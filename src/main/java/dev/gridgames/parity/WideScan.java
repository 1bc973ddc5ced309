package dev.gridgames.parity;

import dev.gridgames.bits.Bits;
import dev.gridgames.bits.Run;
import dev.gridgames.parity.Casework.Repair;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The scan of {@link PrefixXor} for a grid with several words to a row. One pass, in batches of four rows, sums the columns and
 * <em>folds</em> each row to the xor of its words, which has the row's parity. A run folds to a run that may wrap round
 * the word's ends, so the running xor of the folds rules out nearly every horizontal cut that loses. Only the others are
 * summed at full width.
 */
final class WideScan {
    private static final int BATCH = VerticalCuts.TILE_ROWS;
    private static final long BROKEN_FOLD = 0b101;

    /** After a fold with more ones than this, the next batch is taken to be dense. */
    private static final int FEW_ONES = 8;

    /** Shorter rows cost no more to add than to search. */
    private static final int FEWEST_WORDS_TO_SEARCH = 16;

    private static final int WORDS_A_MARK = 4 * Long.SIZE;

    private final Grid grid;
    private final long oddRows;
    private final long oddColumns;
    private final long foldOfAll;

    /** For each cut, the xor of the folds above it. It stays unmade for as long as all of those are broken. */
    private long @Nullable [] foldAbove;

    /** The folds of the latest batch. */
    private final long[] folds = new long[BATCH];

    /** The odd columns of the first {@link #summed} rows. */
    private final long[] sums;

    private int summed;
    private final long[] marks;
    private final BitSet blankTiles = new BitSet();

    WideScan(Grid grid) {
        this.grid = grid;
        this.sums = new long[grid.stride()];
        this.marks = new long[Bits.words(grid.stride())];
        long rows = Run.NONE;
        long all = 0;
        for (int top = 1; top <= grid.rows() && rows != Run.BROKEN; top += BATCH) {
            boolean searchable = grid.stride() >= FEWEST_WORDS_TO_SEARCH && top + BATCH - 1 <= grid.rows();
            if (!searchable || Long.bitCount(folds[0]) > FEW_ONES || !addIfSparse(top)) {
                addBatch(top, grid.rows());
            }
            for (int below = 0; below < BATCH; below++) {
                int row = top + below;
                rows = Bits.parity(folds[below]) == 0 ? rows : Run.join(rows, Run.of(row, row));
                all ^= folds[below];
                // A run that wraps round is the complement of one that does not.
                if (!Run.isBroken(all ^ (all >> 63)) && row < grid.rows()) {
                    foldsAbove()[row] = all;
                }
            }
        }
        this.summed = grid.rows();
        this.oddRows = rows;
        this.foldOfAll = all;
        this.oddColumns = oddAbove(grid.rows());
    }

    Repair tryEveryCut() {
        Repair repair = new Repair(grid, oddRows, oddColumns);
        if (!repair.isPossible()) {
            return repair;
        }
        for (int cut = 1; foldAbove != null && cut < grid.rows(); cut++) {
            long fold = foldAbove[cut];
            boolean mayWin = fold == 0 || (oddColumns == Run.NONE ? fold != BROKEN_FOLD : fold == foldOfAll);
            if (mayWin && repair.isSettledBy(true, cut, oddAbove(cut))) {
                return repair;
            }
        }
        VerticalCuts cuts = new VerticalCuts(grid, oddRows, oddColumns, blankTiles);
        int cut = cuts.next(0);
        while (cut < grid.columns() && !repair.isSettledBy(false, cut, cuts.oddLeftOf(cut))) {
            cut = cuts.next(cut);
        }
        return repair;
    }

    /** Adding a row again takes it away, so the sums move up as well as down. */
    private long oddAbove(int row) {
        if (summed > 2 * row) {
            Arrays.fill(sums, 0);
            summed = 0;
        }
        for (int top = Math.min(row, summed) + 1; top <= Math.max(row, summed); top += BATCH) {
            addBatch(top, Math.max(row, summed));
        }
        summed = row;
        long run = Run.NONE;
        for (int word = 0; word < sums.length && run != Run.BROKEN; word++) {
            run = sums[word] == 0 ? run : Run.join(run, Run.inWord(sums[word], word));
        }
        return run;
    }

    private long[] foldsAbove() {
        if (foldAbove == null) {
            foldAbove = new long[grid.rows()];
            Arrays.fill(foldAbove, BROKEN_FOLD);
        }
        return foldAbove;
    }

    private void addBatch(int top, int bottom) {
        int stride = sums.length;
        // Row 0 is clear, so it stands in for those past the bottom.
        int second = top + 1 > bottom ? 0 : top + 1;
        int third = top + 2 > bottom ? 0 : top + 2;
        int fourth = top + 3 > bottom ? 0 : top + 3;
        long firstFold = 0;
        long secondFold = 0;
        long thirdFold = 0;
        long fourthFold = 0;
        for (int word = 0; word < stride; word++) {
            long inFirst = grid.word(top, word);
            long inSecond = grid.word(second, word);
            long inThird = grid.word(third, word);
            long inFourth = grid.word(fourth, word);
            sums[word] ^= (inFirst ^ inSecond) ^ (inThird ^ inFourth);
            firstFold ^= inFirst;
            secondFold ^= inSecond;
            thirdFold ^= inThird;
            fourthFold ^= inFourth;
        }
        folds[0] = firstFold;
        folds[1] = secondFold;
        folds[2] = thirdFold;
        folds[3] = fourthFold;
    }

    /** Marks the batch's groups of four words that are not clear, and adds those alone if they are few. */
    private boolean addIfSparse(int top) {
        int stride = sums.length;
        int found = 0;
        for (int index = 0; index < marks.length; index++) {
            int from = top * stride + index * WORDS_A_MARK;
            marks[index] = markGroups(from, Math.min(from + WORDS_A_MARK, (top + BATCH) * stride));
            found += Long.bitCount(marks[index]);
        }
        if (found > stride / 4) {
            return false;
        }
        int firstTile = top / BATCH * stride;
        Arrays.fill(folds, 0);
        // The last tile stays unmarked, which ends any search for a busy one.
        blankTiles.set(firstTile, firstTile + stride - 1);
        for (int index = 0; index < marks.length; index++) {
            for (long groups = marks[index]; groups != 0; groups &= groups - 1) {
                int from = top * stride + index * WORDS_A_MARK + 4 * Long.numberOfTrailingZeros(groups);
                for (long busy = markWords(from); busy != 0; busy &= busy - 1) {
                    int at = from + Long.numberOfTrailingZeros(busy);
                    folds[at / stride - top] ^= grid.word(0, at);
                    sums[at % stride] ^= grid.word(0, at);
                    blankTiles.clear(firstTile + at % stride);
                }
            }
        }
        return true;
    }

    private long markGroups(int from, int to) {
        long groups = 0;
        for (int at = from; at < to; at += 4) {
            groups = (groups << 1)
                    | any((grid.word(0, at) | grid.word(0, at + 1)) | (grid.word(0, at + 2) | grid.word(0, at + 3)));
        }
        return Long.reverse(groups << -((to - from) / 4));
    }

    private long markWords(int at) {
        return any(grid.word(0, at))
                | any(grid.word(0, at + 1)) << 1
                | any(grid.word(0, at + 2)) << 2
                | any(grid.word(0, at + 3)) << 3;
    }

    /** Returns 1 for a word that is not clear, without a branch that would guess badly. */
    private static long any(long word) {
        return (word | -word) >>> 63;
    }
}
