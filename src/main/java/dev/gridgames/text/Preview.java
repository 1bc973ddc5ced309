package dev.gridgames.text;

import dev.gridgames.Cases.Batch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a worker has made of a block, with no knowledge of the blocks before it. Each item is what the scanner would get
 * from that text if it wanted just that there. So the scanner takes only the items that it wants, and reads the rest
 * itself. Indexes and lines count from the block's start.
 *
 * @param parts the first and the last line, which the block's ends may cut
 * @param rows the runs of rows, in order
 * @param cases everything from the first line that is taken for a header, up to the last line
 * @param <P> the position
 */
record Preview<P>(
        List<LinePart> parts, List<RowRun> rows, @Nullable CaseRun<P> cases) {
    static <P> Preview<P> none() {
        return new Preview<>(List.of(), List.of(), null);
    }

    /** Returns the block's lines if they have become positions that must wait, and otherwise 0. */
    long linesHeld() {
        return cases == null || cases.whole.isEmpty() ? 0 : cases.linesToEnd;
    }

    /** The values from the digit at {@code start} to the digit before {@code end}, packed as a line of their own. */
    @SuppressWarnings("ArrayRecordComponent") // Parts are never compared.
    record LinePart(int start, int end, int separator, long[] bits, int count, boolean binary) {}

    /**
     * Consecutive rows of equally many values, on so many lines, of which the others are blank or comments. From
     * {@code firstWord} on, each row takes as few of the block's words as it can.
     */
    record RowRun(int linesBefore, int lines, int rows, int end, int values, int firstWord) {
        /**
         * Returns whether a scanner that has passed so many of the lines can take up to so many rows. A run may go on
         * past a case, since the header of a grid of two columns looks like one of its rows, but a place in its middle
         * is known only if every line is a row.
         */
        boolean canGive(int passed, int most) {
            return lines == rows || (passed == 0 && most >= rows);
        }
    }

    /** Consecutive cases: those that an early batch has dealt with, the others, and one that the block ends in. */
    record CaseRun<P>(
            int start,
            int end,
            long linesToEnd,
            @Nullable Done<P> done,
            CaseList<P> whole,
            @Nullable OpenCase open) {}

    /** A batch that has dealt with so many cases, and leaves any others to the caller. */
    record Done<P>(Batch<P> batch, int cases) implements Batch<P> {
        @Override
        public int run(List<P> left) {
            return 0;
        }

        @Override
        public void finish() {
            batch.finish();
        }
    }
}
