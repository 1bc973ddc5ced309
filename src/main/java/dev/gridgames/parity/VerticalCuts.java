package dev.gridgames.parity;

import dev.gridgames.bits.Bits;
import dev.gridgames.bits.Run;
import java.util.Arrays;
import java.util.BitSet;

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
    static final int TILE_ROWS = 4;

    private final Grid grid;
    private final long oddRows;
    private final long oddColumns;
    private final long[] live;
    private final long[] everOdd;
    private final long[] oddInLastRow;
    private int summedCut;
    private long summedRun = Run.NONE;

    /** Takes over a set of tiles, numbered in reading order, that are known to hold no odd cell. */
    VerticalCuts(Grid grid, long oddRows, long oddColumns, BitSet blankTiles) {
        this.grid = grid;
        this.oddRows = oddRows;
        this.oddColumns = oddColumns;
        this.live = new long[grid.stride()];
        this.everOdd = new long[grid.stride()];
        this.oddInLastRow = new long[grid.stride()];
        Arrays.fill(live, -1);
        live[grid.stride() - 1] = Bits.before(grid.columns() - 1, grid.stride() - 1);
        int first = 0;
        int end = grid.stride();
        for (int above = 0, bottom; above < grid.rows() && first < end; above = bottom) {
            bottom = Math.min(grid.rows(), end - first > 1 ? above + TILE_ROWS : (above | 63) + 1);
            followRows(above, bottom, first, end, blankTiles);
            while (first < end && live[first] == 0) {
                first++;
            }
            while (first < end && live[end - 1] == 0) {
                end--;
            }
        }
    }

    /** Returns the next cut that may win, or the number of columns at the end. */
    int next(int after) {
        for (int word = after >>> 6; word < live.length; word++) {
            long cuts = live[word] & ~Bits.before(after, word);
            cuts &= cuts == 0 ? 0 : ~everOdd[word] | PrefixXor.oddSpans(oddColumns, word);
            if (cuts != 0) {
                return Run.firstInWord(cuts, word);
            }
        }
        return grid.columns();
    }

    /** Sums the rows afresh only if the run has changed. A changed run wins, so that happens at most twice. */
    long oddLeftOf(int cut) {
        boolean even = !Bits.get(everOdd, 0, cut - 1);
        if (even || oddRows != Run.NONE) {
            return even ? Run.NONE : oddRows;
        }
        summedRun = summedRun != Run.NONE && runKeepsItsEnds(cut) ? summedRun : PrefixXor.oddRowsLeftOf(grid, cut);
        summedCut = cut;
        return summedRun;
    }

    private void followRows(int above, int bottom, int first, int end, BitSet blankTiles) {
        // The first carry is summed from whichever end of the rows is nearer.
        long carry = 2 * first > grid.stride()
                ? (Run.bits(oddRows, above >>> 6) & Bits.between(above, bottom, above >>> 6))
                        ^ oddInWords(above, bottom, first, grid.stride())
                : oddInWords(above, bottom, 0, first);
        int firstTile = above / TILE_ROWS * grid.stride();
        for (int word = first; word < end; word++) {
            if (carry == 0) {
                word = Math.min(blankTiles.nextClearBit(firstTile + word) - firstTile, end - 1);
            }
            int from = word;
            while (live[word] == 0 && word + 1 < end) {
                word++;
            }
            carry = followTile(above, bottom, word, carry ^ oddInWords(above, bottom, from, word));
            if (oddInLastRow[word] != 0) {
                // A run ends in the tile below, if that is blank.
                blankTiles.clear(firstTile + grid.stride() + word);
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
        for (int row = above; row < bottom; row++) {
            long odd = Bits.prefixXor(grid.word(row + 1, word)) ^ -((carry >>> row) & 1);
            nextCarry |= (odd >>> 63) << row;
            cuts &= ~PrefixXor.ruledOut(oddRows, row + 1, odd, last, ever);
            ever |= odd;
            last = odd;
        }
        live[word] = cuts;
        everOdd[word] = ever;
        oddInLastRow[word] = last & cuts;
        return nextCarry;
    }

    /** Returns whether the rows on both sides of each end of the summed run are even from its cut to a later one. */
    private boolean runKeepsItsEnds(int cut) {
        int first = Run.first(summedRun);
        int last = Run.last(summedRun);
        for (int row : new int[] {first - 1, first, last, Math.min(last + 1, grid.rows())}) {
            long sum = 0;
            for (int word = summedCut >>> 6; word < Bits.words(cut); word++) {
                sum ^= grid.word(row, word) & Bits.between(summedCut, cut, word);
            }
            if (Bits.parity(sum) == 1) {
                return false;
            }
        }
        return true;
    }
}
