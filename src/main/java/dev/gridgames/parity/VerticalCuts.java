package dev.gridgames.parity;

import dev.gridgames.bits.Bits;
import java.util.Arrays;

/**
 * Follows every vertical cut down the rows, 64 to a word; bit y - 1 stands for the cut after column y.
 *
 * <p>The prefix xor along a row, against that of the row above, shows the cuts whose run of odd rows starts or stops
 * here. A third change rules a cut out, and words with no cut left are passed over. Changes are logged, at most three
 * a cut, and only the survivors' are ever looked at bit by bit.
 */
final class VerticalCuts {
    private final Grid grid;
    private final Stretches stretches;
    private final long[] changedOnce;
    private final long[] changedTwice;
    private final long[] live;
    private int firstLive;
    private int endOfLive;

    /** Pairs: a row and a word, then the cuts in that word that changed there. */
    private long[] log = new long[32];

    private int logged;

    VerticalCuts(Grid grid) {
        this.grid = grid;
        this.stretches = Stretches.of(grid.stride);
        this.changedOnce = new long[grid.stride];
        this.changedTwice = new long[grid.stride];
        this.live = new long[grid.stride];
        this.endOfLive = grid.stride;
        Arrays.fill(live, -1);
        live[grid.stride - 1] = Bits.before(grid.columns() - 1, grid.stride - 1);
    }

    boolean anyLeft() {
        return firstLive < endOfLive;
    }

    /** Takes in a row that differs from the one above only within {@code occupied}, and by this parity overall. */
    void follow(int row, long occupied, int parityChange) {
        if (occupied == 0) {
            return;
        }
        int start = row * grid.stride;
        // The change to the left of the first live word, summed from whichever end of the row is nearer.
        long sum = 2 * firstLive <= grid.stride
                ? changeBetween(start, start + firstLive)
                : changeBetween(start + firstLive, start + grid.stride) ^ parityChange;
        int word = firstLive;
        while (word < endOfLive) {
            long change = grid.words[start + word] ^ grid.words[start + word - grid.stride];
            if (live[word] == 0) {
                sum ^= change;
            } else if ((change | sum) != 0) {
                long changed = Bits.prefixXor(change ^ (Long.bitCount(sum) & 1));
                sum = changed >>> 63;
                record(row, word, changed & live[word]);
            }
            word = sum == 0 ? stretches.next(occupied, word + 1) : word + 1;
        }
        while (anyLeft() && live[firstLive] == 0) {
            firstLive++;
        }
        while (anyLeft() && live[endOfLive - 1] == 0) {
            endOfLive--;
        }
    }

    /** Returns each cut's {@link Run} of odd rows. */
    long[] report() {
        long[] leftOfColumn = new long[grid.columns()];
        Arrays.fill(leftOfColumn, Run.BROKEN);
        for (int word = firstLive; word < endOfLive; word++) {
            for (long cuts = live[word]; cuts != 0; cuts &= cuts - 1) {
                leftOfColumn[firstCut(word, cuts)] = Run.NONE;
            }
        }
        for (int entry = 0; entry < logged; entry += 2) {
            int row = (int) (log[entry] >>> 32);
            int word = (int) log[entry];
            for (long cuts = log[entry + 1] & live[word]; cuts != 0; cuts &= cuts - 1) {
                int cut = firstCut(word, cuts);
                leftOfColumn[cut] = Run.toggle(leftOfColumn[cut], row, grid.rows());
            }
        }
        return leftOfColumn;
    }

    private void record(int row, int word, long changed) {
        live[word] &= ~(changed & changedTwice[word]);
        changedTwice[word] |= changed & changedOnce[word];
        changedOnce[word] |= changed;
        if (logged == log.length) {
            log = Arrays.copyOf(log, 2 * logged);
        }
        log[logged] = (long) row << 32 | word;
        log[logged + 1] = changed;
        // Keeps the entry only if something changed, without a branch that would guess badly.
        logged += (int) ((changed | -changed) >>> 63) << 1;
    }

    private long changeBetween(int from, int to) {
        long sum = 0;
        for (int word = from; word < to; word++) {
            sum ^= grid.words[word] ^ grid.words[word - grid.stride];
        }
        return sum;
    }

    private static int firstCut(int word, long cuts) {
        return (word << 6) + Long.numberOfTrailingZeros(cuts) + 1;
    }
}
