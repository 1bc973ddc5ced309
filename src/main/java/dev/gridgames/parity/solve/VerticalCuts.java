package dev.gridgames.parity.solve;

import dev.gridgames.bits.Bits;
import dev.gridgames.parity.grid.Cells;
import dev.gridgames.parity.grid.Run;
import dev.gridgames.parity.solve.Survey.Half;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Follows every vertical cut down the rows, 64 to a word; bit y - 1 stands for the cut after column y.
 *
 * <p>The prefix xor along a row shows the cuts to whose left the row is odd. A cut stays <em>live</em> while those rows
 * are none or one run, which must be the grid's own run of odd rows if it has one.
 *
 * <p>The work goes in tiles that are one word wide, from left to right. Each is handed a <em>carry</em>: its rows that
 * are odd to the left of it. Tiles are four rows tall, so that memory is read in order, until one word alone is live.
 */
final class VerticalCuts {
    private final Cells grid;
    private final long oddRows;
    private final long oddColumns;
    private final long[] live;
    private final long[] everOdd;
    private final long[] oddInLastRow;
    private @Nullable Half lastSummed;

    /** Takes over the set of {@link RowSums#blankTiles}, if there is one. */
    VerticalCuts(Cells grid, long oddRows, long oddColumns, @Nullable BitSet blankTiles) {
        this.grid = grid;
        this.oddRows = oddRows;
        this.oddColumns = oddColumns;
        this.live = new long[grid.stride];
        this.everOdd = new long[grid.stride];
        this.oddInLastRow = new long[grid.stride];
        Arrays.fill(live, -1);
        live[grid.stride - 1] = Bits.before(grid.columns - 1, grid.stride - 1);
        int first = 0;
        int end = grid.stride;
        for (int above = 0, bottom; above < grid.rows && first < end; above = bottom) {
            bottom = Math.min(grid.rows, end - first > 1 ? above + RowSums.BATCH : (above | 63) + 1);
            followRows(above, bottom, first, end, blankTiles);
            while (first < end && live[first] == 0) {
                first++;
            }
            while (first < end && live[end - 1] == 0) {
                end--;
            }
        }
    }

    /** Does the work of {@link Survey#nextColumnCut}. */
    @Nullable
    Half next(int after) {
        for (int word = after >>> 6; word < live.length; word++) {
            long cuts = live[word] & ~Bits.before(after, word);
            cuts &= cuts == 0 ? 0 : ~everOdd[word] | oddSpans(word);
            if (cuts != 0) {
                int cut = Run.firstInWord(cuts, word);
                boolean even = (everOdd[word] & Long.lowestOneBit(cuts)) == 0;
                return new Half(cut, even ? Run.NONE : oddRows != Run.NONE ? oddRows : oddLeftOf(cut));
            }
        }
        return null;
    }

    /** Odd columns call for a span of odd length, which lies left of the cuts with an odd number of them to the left. */
    private long oddSpans(int word) {
        int inEarlierWords = Math.max(0, Math.min(Run.last(oddColumns), word << 6) - Run.first(oddColumns) + 1);
        return oddColumns == Run.NONE ? -1 : Bits.prefixXor(Run.bits(oddColumns, word)) ^ -(inEarlierWords & 1);
    }

    private void followRows(int above, int bottom, int first, int end, @Nullable BitSet blankTiles) {
        // The first carry is summed from whichever end of the rows is nearer.
        long carry = 2 * first > grid.stride
                ? (Run.bits(oddRows, above >>> 6) & Bits.between(above, bottom, above >>> 6))
                        ^ oddInWords(above, bottom, first, grid.stride)
                : oddInWords(above, bottom, 0, first);
        int firstTile = above / RowSums.BATCH * grid.stride;
        for (int word = first; word < end; word++) {
            if (carry == 0 && blankTiles != null) {
                word = Math.min(blankTiles.nextClearBit(firstTile + word) - firstTile, end - 1);
            }
            int from = word;
            while (live[word] == 0 && word + 1 < end) {
                word++;
            }
            carry = followTile(above, bottom, word, carry ^ oddInWords(above, bottom, from, word));
            if (oddInLastRow[word] != 0 && blankTiles != null) {
                // A run ends in the tile below, if that is blank.
                blankTiles.clear(firstTile + grid.stride + word);
            }
        }
    }

    private long oddInWords(int above, int bottom, int first, int end) {
        return first == end ? 0 : grid.oddRows(above, bottom, first, end * Long.SIZE);
    }

    /** Returns the carry for the next tile. */
    private long followTile(int above, int bottom, int word, long carry) {
        long cuts = live[word];
        long ever = everOdd[word];
        long last = oddInLastRow[word];
        long nextCarry = 0;
        for (int row = above; row < bottom; ) {
            long odd = Bits.prefixXor(grid.words[(row + 1) * grid.stride + word]) ^ -((carry >>> row) & 1);
            nextCarry |= (odd >>> 63) << row;
            row++;
            if (oddRows == Run.NONE) {
                cuts &= ~(odd & ~last & ever);
            } else if (row != Run.first(oddRows)) {
                cuts &= ~(row > Run.first(oddRows) && row <= Run.last(oddRows) ? odd ^ last : odd);
            }
            ever |= odd;
            last = odd;
        }
        live[word] = cuts;
        everOdd[word] = ever;
        oddInLastRow[word] = last & cuts;
        return nextCarry;
    }

    /** Sums the rows afresh only if the run has changed. A changed run wins, so that happens at most twice. */
    private long oddLeftOf(int cut) {
        long run = Run.NONE;
        if (lastSummed != null && keepsItsEnds(lastSummed, cut)) {
            run = lastSummed.odd();
        } else {
            for (int block = 0; block < Bits.words(grid.rows); block++) {
                run = Run.join(run, Run.inWord(grid.oddRows(block, cut), block));
            }
        }
        lastSummed = new Half(cut, run);
        return run;
    }

    /** Returns whether the rows on both sides of each end of a half's run are even from its cut to a later one. */
    private boolean keepsItsEnds(Half half, int cut) {
        int first = Run.first(half.odd());
        int last = Run.last(half.odd());
        for (int row : new int[] {first - 1, first, last, Math.min(last + 1, grid.rows)}) {
            long sum = 0;
            for (int word = half.cut() >>> 6; word < Bits.words(cut); word++) {
                sum ^= grid.words[row * grid.stride + word] & Bits.between(half.cut(), cut, word);
            }
            if (Run.parity(sum) == 1) {
                return false;
            }
        }
        return true;
    }
}
