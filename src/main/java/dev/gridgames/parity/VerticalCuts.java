package dev.gridgames.parity;

import dev.gridgames.bits.Bits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Follows every vertical cut down the rows, 64 to a word; bit y - 1 stands for the cut after column y.
 *
 * <p>The prefix xor along a row, against that of the row above, shows the cuts whose run of odd rows starts or stops
 * here. A third change rules a cut out, and words with no cut left are passed over. Changes are logged, at most three
 * a cut, and only the survivors' are ever looked at bit by bit.
 */
final class VerticalCuts {
    private final Survey survey;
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

    /** The {@link Run} of odd rows to the left of each cut, from the first live word on. */
    private final long[] runs;

    /** Follows the cuts, passing over the stretches of each row that are known to be clear, if any are. */
    VerticalCuts(Survey survey, long @Nullable [] clearStretches) {
        this.survey = survey;
        this.grid = survey.grid;
        this.stretches = Stretches.of(grid.stride);
        this.changedOnce = new long[grid.stride];
        this.changedTwice = new long[grid.stride];
        this.live = new long[grid.stride];
        this.endOfLive = grid.stride;
        Arrays.fill(live, -1);
        live[grid.stride - 1] = Bits.before(grid.columns() - 1, grid.stride - 1);
        for (int row = 1; row <= grid.rows() && anyLeft(); row++) {
            long mayDiffer = clearStretches == null ? Stretches.ALL : ~(clearStretches[row] & clearStretches[row - 1]);
            if (mayDiffer != 0) {
                follow(row, mayDiffer);
            }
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

    private boolean anyLeft() {
        return firstLive < endOfLive;
    }

    /** Takes in a row that differs from the one above only within {@code occupied}. */
    private void follow(int row, long occupied) {
        long forbidden = survey.mayChangeAt(row) ? 0 : -1;
        int start = row * grid.stride;
        // The change to the left of the first live word, summed from whichever end of the row is nearer.
        long sum = 2 * firstLive <= grid.stride
                ? changeBetween(start, start + firstLive)
                : changeBetween(start + firstLive, start + grid.stride) ^ survey.parityChange(row);
        int word = firstLive;
        while (word < endOfLive) {
            long change = grid.words[start + word] ^ grid.words[start + word - grid.stride];
            if (live[word] == 0) {
                sum ^= change;
            } else if ((change | sum) != 0) {
                long changed = Bits.prefixXor(change ^ Grid.parity(sum));
                sum = changed >>> 63;
                live[word] &= ~(changed & (forbidden | changedTwice[word]));
                if ((changed & live[word]) != 0) {
                    record(row, word, changed);
                }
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

    private void record(int row, int word, long changed) {
        changedTwice[word] |= changed & changedOnce[word];
        changedOnce[word] |= changed;
        if (logged == log.length) {
            log = Arrays.copyOf(log, 2 * logged);
        }
        log[logged++] = ((long) row << 32) | word;
        log[logged++] = changed;
    }

    private long changeBetween(int from, int to) {
        long sum = 0;
        for (int word = from; word < to; word++) {
            sum ^= grid.words[word] ^ grid.words[word - grid.stride];
        }
        return sum;
    }

    private int index(long cuts, int word) {
        return Run.firstInWord(cuts, word - firstLive) - 1;
    }
}
