package dev.gridgames.text;

import java.util.List;

/**
 * What a worker has made of a block, with no knowledge of the blocks before it. Each item is what the scanner would get
 * from that text if it wanted just that there. So the scanner takes only the items that it wants, and reads the rest
 * itself. Indexes and lines count from the block's start.
 *
 * @param parts the first and the last line, which the block's ends may cut
 * @param rows the runs of rows, in order
 * @param cases the runs of whole cases, in order
 * @param <P> the position
 */
record Preview<P>(List<LinePart> parts, List<RowRun> rows, List<CaseRun<P>> cases) {
    static <P> Preview<P> none() {
        return new Preview<>(List.of(), List.of(), List.of());
    }

    /** The values from the digit at {@code start} to the digit before {@code end}, packed as a line of their own. */
    @SuppressWarnings("ArrayRecordComponent") // Parts are never compared.
    record LinePart(int start, int end, int separator, long[] bits, int count, boolean binary) {}

    /**
     * Consecutive lines of equally many values. From {@code firstWord} on, each takes as few of the block's words as it
     * can.
     */
    record RowRun(int linesBefore, int rows, int end, int values, int firstWord) {}

    /** Consecutive cases, with any blank lines and comments above each. */
    record CaseRun<P>(int start, int end, int lines, CaseList<P> cases) {}
}
