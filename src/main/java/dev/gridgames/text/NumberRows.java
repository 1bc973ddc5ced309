package dev.gridgames.text;

/**
 * Takes rows of any numbers, as far as they are regular and of the expected length. It packs straight through the
 * newlines, so that no row waits for the end of the last to be found, and checks which numbers come first on a line.
 */
final class NumberRows {
    private static final int MOST_IN_A_CHUNK = Chunk.BYTES / 2;

    /** For each length of row, the values of a chunk that start a row, if the first does. */
    private static final long[] ROW_STARTS = new long[MOST_IN_A_CHUNK + 1];

    static {
        for (int values = 1; values <= MOST_IN_A_CHUNK; values++) {
            for (int start = 0; start < MOST_IN_A_CHUNK; start += values) {
                ROW_STARTS[values] |= 1L << start;
            }
        }
    }

    private NumberRows() {}

    /**
     * Stores at most so many rows, {@code stride} words apart, and returns their number. As one long method it is
     * compiled once, and not inside each of its callers.
     */
    static int take(LineScanner lines, LinePacker packer, int values, long[] rows, int start, int stride, int most) {
        byte[] text = lines.text();
        int separator = lines.likelySeparator();
        long rowStarts = ROW_STARTS[Math.min(values, MOST_IN_A_CHUNK)];
        int wanted = most * values;
        Chunk chunk = packer.chunk;
        chunk.restart();
        packer.begin(lines.bytesLeft());
        int at = lines.at();
        int before;
        int nextRow = 0;
        long carry = 1;
        long misplaced;
        long irregular;
        for (; ; at += Chunk.BYTES) {
            chunk.load(text, at, separator);
            while ((chunk.newlines | chunk.irregular | carry) == 0
                    && packer.count() + Long.bitCount(chunk.ends) <= nextRow) {
                packer.append(chunk.parities, Long.bitCount(chunk.ends));
                at += Chunk.BYTES;
                chunk.load(text, at, separator);
            }
            before = packer.count();
            int count = Long.bitCount(chunk.ends);
            packer.append(chunk.parities, count);
            // A carry runs from each line's start to its first end. It meets another start if the line is blank.
            long lineStarts = chunk.newlines << 1;
            long sum = ~chunk.ends + lineStarts + carry;
            long carriedOut = lineStarts | ~(chunk.ends | sum);
            carry = (carriedOut | chunk.newlines) >>> 63;
            irregular = chunk.irregular | (sum & lineStarts) | (carriedOut & chunk.newlines & Long.MIN_VALUE);
            long firsts = chunk.squeeze(sum);
            misplaced = (firsts ^ rowStarts << Math.min(nextRow - before, MOST_IN_A_CHUNK)) & ~(-1L << count);
            if ((misplaced | irregular) != 0 || packer.count() >= wanted) {
                break;
            }
            nextRow += Long.bitCount(firsts) * values;
        }
        packer.end();

        // Go to the end of the last value that is sure. Unless that ends a whole row, go back to the start of its line.
        int regular = Long.bitCount(chunk.ends & ~(irregular | -irregular));
        int sure = Math.min(Math.min(regular, Long.numberOfTrailingZeros(misplaced)), wanted - before);
        int taken = (before + sure) / values;
        if (taken == 0) {
            return 0;
        }
        long ends = chunk.ends;
        for (int left = sure; left > 1; left--) {
            ends &= ends - 1;
        }
        int end = sure > 0 ? at + Long.numberOfTrailingZeros(ends) : lastEndBefore(text, at);
        int ending = before + sure == taken * values ? Ascii.endingLength(text, end) : 0;
        if (ending == 0) {
            taken = (before + sure - 1) / values;
            if (taken == 0) {
                return 0;
            }
            while (text[end - 1] != '\n') {
                end--;
            }
        }
        lines.pass(end + ending, taken);
        packer.sliceTo(rows, start, stride, taken, values);
        return taken;
    }

    private static int lastEndBefore(byte[] text, int index) {
        int end = index - 1;
        while (Ascii.isDigit(text[end]) || !Ascii.isDigit(text[end - 1])) {
            end--;
        }
        return end;
    }
}
