package dev.gridgames.parity;

import dev.gridgames.bits.Bits;
import dev.gridgames.bits.Run;
import dev.gridgames.parity.Casework.Repair;
import java.util.Arrays;

/**
 * Follows the vertical cuts of a wide grid down the rows, as {@link PrefixXor} does for those of one word.
 *
 * <p>The work goes in tiles that are one word wide, from left to right. Each is handed a <em>carry</em>: its rows that
 * are odd to the left of it. Tiles are four rows tall, so that memory is read in order, until one word alone is live.
 */
final class VerticalCuts {
    private static final int TILE_ROWS = 4;

    private final Grid grid;
    private final long oddRows;
    private final long[] live;
    private final long[] everOdd;
    private final long[] oddAbove;

    /** Takes the grid's flat fold, as {@link WideScan} makes it. */
    VerticalCuts(Grid grid, long oddRows, Grid flat) {
        this.grid = grid;
        this.oddRows = oddRows;
        this.live = new long[grid.stride()];
        this.everOdd = new long[grid.stride()];
        this.oddAbove = new long[grid.stride()];
        Arrays.fill(live, -1);
        live[live.length - 1] = Bits.before(grid.columns() - 1, live.length - 1);
        if (oddRows != Run.NONE) {
            dropThoseThatLoseIn(flat);
        }
        int first = 0;
        int last = live.length - 1;
        for (int above = 0, bottom; above < grid.rows(); above = bottom) {
            while (first < last && live[first] == 0) {
                first++;
            }
            while (first < last && live[last] == 0) {
                last--;
            }
            if (live[first] == 0) {
                break;
            }
            bottom = Math.min(grid.rows(), above + (first < last ? TILE_ROWS : Long.SIZE));
            followRows(above, bottom, first, last);
        }
    }

    /** Tries the cuts that are left, until one settles the game. */
    void tryEach(long oddColumns, Repair repair) {
        int summedCut = 0;
        long run = oddRows;
        for (int word = 0; word < live.length; word++) {
            long cuts = live[word] == 0 ? 0 : live[word] & (~everOdd[word] | PrefixXor.oddSpans(oddColumns, word));
            for (; cuts != 0; cuts &= cuts - 1) {
                int cut = Run.firstInWord(cuts, word);
                boolean hasRun = (everOdd[word] & Long.lowestOneBit(cuts)) != 0;
                if (hasRun && oddRows == Run.NONE) {
                    // A changed run wins, so the rows are summed at most twice.
                    run = run != Run.NONE && keepsItsEnds(run, summedCut, cut)
                            ? run
                            : PrefixXor.oddRowsLeftOf(grid, cut);
                    summedCut = cut;
                }
                if (repair.isSettledBy(false, cut, hasRun ? run : Run.NONE)) {
                    return;
                }
            }
        }
    }

    /** Left of a cut that wins, the fold's even rows are even too, and its odd rows are all like the first of them. */
    private void dropThoseThatLoseIn(Grid flat) {
        long odd = flat.oddRows(0, flat.rows(), 0, flat.columns());
        for (int row = 1; row <= flat.rows(); row++) {
            int like = (odd >>> (row - 1) & 1) == 0 ? 0 : Run.firstInWord(odd, 0);
            long differs = 0;
            for (int word = 0; word < live.length; word++) {
                differs = Bits.prefixXor(flat.word(row, word) ^ flat.word(like, word)) ^ (differs >> 63);
                live[word] &= ~differs;
            }
        }
    }

    private void followRows(int above, int bottom, int first, int last) {
        // The first tile is entered from whichever end of the rows is nearer.
        boolean fromRight = 2 * first >= live.length;
        long carry = fromRight
                ? oddInWords(above, bottom, first + 1, live.length)
                        ^ Bits.between(Run.first(oddRows) - 1 - above, Run.last(oddRows) - above, 0)
                : oddInWords(above, bottom, 0, first);
        carry = followTile(above, bottom, first, carry, fromRight ? -1 : 0);
        for (int word = first + 1; word <= last; word++) {
            int from = carry == 0 ? pastClearTiles(above, bottom, word, last) : word;
            word = from;
            while (live[word] == 0 && word < last) {
                word++;
            }
            carry = followTile(above, bottom, word, carry ^ oddInWords(above, bottom, from, word), 0);
        }
    }

    /** A clear tile with no carry changes nothing, unless a run ends in it. */
    private int pastClearTiles(int above, int bottom, int from, int last) {
        int second = Math.min(above + 2, bottom);
        int third = Math.min(above + 3, bottom);
        for (int word = from; word < last; word++) {
            long cells = grid.word(above + 1, word)
                    | grid.word(second, word)
                    | grid.word(third, word)
                    | grid.word(bottom, word);
            if ((cells | oddAbove[word]) != 0) {
                return word;
            }
        }
        return last;
    }

    private long oddInWords(int above, int bottom, int first, int end) {
        return first == end ? 0 : grid.oddRows(above, bottom, first * Long.SIZE, end * Long.SIZE);
    }

    /**
     * Returns the carry for the next tile.
     *
     * @param fromRight all ones if the carry holds the rows that are odd up to the tile's right edge, and not its left
     */
    private long followTile(int above, int bottom, int word, long carry, long fromRight) {
        long cuts = live[word];
        long ever = everOdd[word];
        long previous = oddAbove[word];
        long carries = carry;
        long nextCarry = 0;
        for (int row = above + 1; row <= bottom; row++) {
            long odd = Bits.prefixXor(grid.word(row, word));
            odd ^= ((odd >> 63) & fromRight) ^ -(carries & 1);
            carries >>>= 1;
            nextCarry = (nextCarry >>> 1) | (odd & Long.MIN_VALUE);
            cuts &= ~PrefixXor.ruledOut(oddRows, row, odd, previous, ever);
            ever |= odd;
            previous = odd;
        }
        live[word] = cuts;
        everOdd[word] = ever;
        oddAbove[word] = previous & cuts;
        return nextCarry >>> (above - bottom);
    }

    /** Returns whether the rows on both sides of each end of a run are even between two cuts. */
    private boolean keepsItsEnds(long run, int cut, int laterCut) {
        int first = Run.first(run);
        int last = Run.last(run);
        for (int row : new int[] {first - 1, first, last, Math.min(last + 1, grid.rows())}) {
            if (grid.oddRows(row - 1, row, cut, laterCut) != 0) {
                return false;
            }
        }
        return true;
    }
}
