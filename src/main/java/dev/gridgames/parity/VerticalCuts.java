package dev.gridgames.parity;

import dev.gridgames.bits.Bits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Follows every vertical cut down the rows, 64 to a word; bit y - 1 stands for the cut after column y.
 *
 * <p>The prefix xor along a row shows the cuts to whose left the row is odd. Where that differs from the row above, a
 * cut's run of odd rows starts or stops, and a third such change rules it out. Changes are logged, and only the
 * survivors' are ever looked at bit by bit.
 *
 * <p>The work goes in tiles, one word wide and 64 rows tall, so that a word's state stays in registers. Tiles go from
 * right to left, and each is handed a <em>carry</em>: the rows that are odd from the grid's left edge to its right.
 */
final class VerticalCuts {
    private final Survey survey;
    private final Grid grid;
    private final long[] live;
    private final long[] changedOnce;
    private final long[] changedTwice;
    private int firstLive;
    private int endOfLive;

    /** Pairs: a row and a word, then the cuts in that word that changed there. */
    private long[] log = new long[32];

    private int logged;

    /** The {@link Run} of odd rows to the left of each cut, from the first live word on. */
    private final long[] runs;

    /** Follows the cuts. With no {@code occupancy}, it reads every word. */
    VerticalCuts(Survey survey, @Nullable Occupancy occupancy) {
        this.survey = survey;
        this.grid = survey.grid;
        this.live = new long[grid.stride];
        this.changedOnce = new long[grid.stride];
        this.changedTwice = new long[grid.stride];
        this.endOfLive = grid.stride;
        Arrays.fill(live, -1);
        live[grid.stride - 1] = Bits.before(grid.columns() - 1, grid.stride - 1);
        long[] occupiedRows = new long[grid.stride];
        Arrays.fill(occupiedRows, -1);
        for (int block = 0; block < Bits.words(grid.rows()) && firstLive < endOfLive; block++) {
            if (occupancy != null) {
                occupancy.findRows(block, occupiedRows);
            }
            followBlock(block, occupiedRows);
        }
        this.runs = replayLog();
    }

    /** Does the work of {@link Survey#nextColumnCut}. */
    int next(int after) {
        for (int word = Math.max(firstLive, after >>> 6); word < endOfLive; word++) {
            long cuts = live[word] & ~Bits.before(after, word);
            if (cuts != 0) {
                survey.oddBefore = runs[index(cuts, word)];
                return Run.firstInWord(cuts, word);
            }
        }
        return grid.columns();
    }

    private void followBlock(int block, long[] occupiedRows) {
        // The first carry is summed from whichever end of the rows is nearer.
        long carry = 2 * endOfLive > grid.stride
                ? Run.bits(survey.oddRows, block) ^ oddRows(block, endOfLive, grid.stride)
                : oddRows(block, 0, endOfLive);
        int word = endOfLive - 1;
        while (word >= firstLive) {
            long occupied = occupiedRows[word];
            if (occupied == -1 && live[word] == 0) {
                int end = word + 1;
                while (live[word] == 0) {
                    word--;
                }
                carry ^= oddRows(block, word + 1, end);
            } else {
                carry = followTile(block, word--, occupied, carry);
            }
        }
        while (firstLive < endOfLive && live[firstLive] == 0) {
            firstLive++;
        }
        while (firstLive < endOfLive && live[endOfLive - 1] == 0) {
            endOfLive--;
        }
    }

    /** Returns the rows of a block that are odd in a range of words. */
    private long oddRows(int block, int firstWord, int endWord) {
        return firstWord == endWord ? 0 : grid.oddRows(block, firstWord, endWord * Long.SIZE);
    }

    /** Returns the carry for the next tile. */
    private long followTile(int block, int word, long occupied, long carry) {
        long[] words = grid.words;
        int stride = grid.stride;
        int top = block * Long.SIZE + 1;
        int loggedBefore = logged;
        long cuts = live[word];
        long oddAbove = cuts & changedOnce[word] & ~changedTwice[word];
        // A run stops in the row after its last, and that of the tile above may stop in this one's first.
        long mayBeOdd = occupied | carry;
        long rows = (mayBeOdd | (mayBeOdd << 1) | (oddAbove == 0 ? 0 : 1)) & Bits.before(grid.rows(), block);
        long nextCarry = carry;
        for (; rows != 0; rows &= rows - 1) {
            int below = Long.numberOfTrailingZeros(rows);
            // Row 0 is clear and in the cache, so it stands in for a word that is known to be clear.
            int row = (top + below) & -((int) (occupied >>> below) & 1);
            long inWord = Bits.prefixXor(words[row * stride + word]);
            nextCarry ^= (inWord >>> 63) << below;
            long odd = inWord ^ -((nextCarry >>> below) & 1);
            long changed = (odd ^ oddAbove) & cuts;
            oddAbove = odd;
            if (changed != 0) {
                cuts = record(top + below, word, changed);
                if (cuts == 0) {
                    logged = loggedBefore;
                    return carry ^ oddRows(block, word, word + 1);
                }
            }
        }
        return nextCarry;
    }

    /** Returns the cuts of this word that are still live. */
    private long record(int row, int word, long changed) {
        long ruledOut = survey.mayChangeAt(row) ? changed & changedTwice[word] : changed;
        if (ruledOut != changed) {
            changedTwice[word] |= changed & changedOnce[word];
            changedOnce[word] |= changed;
            if (logged == log.length) {
                log = Arrays.copyOf(log, 2 * logged);
            }
            log[logged++] = ((long) row << 32) | word;
            log[logged++] = changed;
        }
        return live[word] &= ~ruledOut;
    }

    private long[] replayLog() {
        long[] replayed = new long[(endOfLive - firstLive) * Long.SIZE];
        for (int entry = 0; entry < logged; entry += 2) {
            int row = (int) (log[entry] >>> 32);
            int word = (int) log[entry];
            for (long cuts = log[entry + 1] & live[word]; cuts != 0; cuts &= cuts - 1) {
                int index = index(cuts, word);
                replayed[index] = Run.toggle(replayed[index], row, grid.rows());
            }
        }
        return replayed;
    }

    private int index(long cuts, int word) {
        return Run.firstInWord(cuts, word - firstLive) - 1;
    }
}
