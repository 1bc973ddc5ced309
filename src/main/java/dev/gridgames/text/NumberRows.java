package dev.gridgames.text;

/** Takes rows of any numbers, as far as they are regular and of the expected length. */
final class NumberRows {
    /** For each length of row, the values of a chunk that start a row, if the first does. */
    private static final long[] ROW_STARTS = new long[Chunk.BYTES / 2 + 1];

    static {
        for (int values = 1; values < ROW_STARTS.length; values++) {
            for (int start = 0; start < ROW_STARTS.length; start += values) {
                ROW_STARTS[values] |= 1L << start;
            }
        }
    }

    private NumberRows() {}

    /** Stores at most so many rows, {@code stride} words apart, and returns their number. */
    static int take(LineScanner lines, LinePacker packer, int values, long[] rows, int start, int stride, int most) {
        if (stride == 1) {
            packer.begin(lines.bytesLeft());
            int taken = packLines(lines, packer, lines.at(), values, most);
            packer.sliceTo(rows, start, start + taken, values);
            return taken;
        }
        int taken = 0;
        for (; taken != most; taken++) {
            packer.begin(lines.bytesLeft());
            int rest = packer.loneDigits(lines.text(), lines.at(), lines.likelySeparator());
            int end = packer.lastLoneDigits(lines.text(), rest, lines.likelySeparator(), values - packer.count());
            if (end > 0) {
                lines.pass(end, 1);
            } else if (packLines(lines, packer, rest, values, 1) == 0) {
                break;
            }
            packer.copyTo(rows, start + taken * stride, values);
        }
        return taken;
    }

    /** Packs straight through the newlines, so that no row waits for the end of the last to be found. */
    private static int packLines(LineScanner lines, LinePacker packer, int from, int values, int most) {
        byte[] text = lines.text();
        int separator = lines.likelySeparator();
        Chunk chunk = packer.chunk;
        chunk.restart();
        int taken = 0;
        int end = lines.at();
        long unfit = 0;
        for (int at = from; unfit == 0 && taken != most; at += Chunk.BYTES) {
            chunk.load(text, at, separator);
            while ((chunk.newlines | chunk.irregular) == 0) {
                packer.append(chunk.parities, Long.bitCount(chunk.ends));
                at += Chunk.BYTES;
                chunk.load(text, at, separator);
            }
            int wanted = (taken + 1) * values - packer.count();
            packer.append(chunk.parities, Long.bitCount(chunk.ends));
            unfit = chunk.irregular;
            long newlines = chunk.newlines & ~(unfit | -unfit);
            while (newlines != 0) {
                int ended = Long.bitCount(newlines);
                int after = Long.numberOfLeadingZeros(newlines);
                if (ended <= most - taken && endsRows(chunk, newlines, wanted, values)) {
                    taken += ended;
                    end = at + Chunk.BYTES - after;
                    break;
                }
                unfit = Long.MIN_VALUE >>> after;
                newlines ^= unfit;
            }
        }
        packer.end();
        lines.pass(end, taken);
        return taken;
    }

    /** Returns whether the first of these newlines comes after the values still wanted, and each other after a row. */
    private static boolean endsRows(Chunk chunk, long newlines, int wanted, int values) {
        long ends = chunk.ends & (-1L >>> Long.numberOfLeadingZeros(newlines));
        int found = wanted + (Long.bitCount(newlines) - 1) * values;
        return Long.bitCount(ends) == found
                && wanted >= 0
                && (found == wanted || ((chunk.firsts ^ (ROW_STARTS[values] << wanted)) & ~(-1L << found)) == 0);
    }
}
