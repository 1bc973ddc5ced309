package dev.gridgames.dots.endgame;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Checks and counts a narrow board in one pass, taking as many rows at a time as fit one word: all of a 7x7 board, or
 * three rows of a 20x20. It counts what {@link ChainEnds} and {@link Strands} count on a wide board, in their terms.
 *
 * <p>Such a <em>band</em> of rows gives each a lane of {@code pitch} = M + 1 bits, so that the box to the right is one
 * bit up and the box below is {@code pitch} bits up. With M = 3, lowest bit first:
 *
 * <pre>
 *                  row 1     row 2     row 3
 *   tops           t t t 0   t t t 0   t t t 0
 *   verticals      v v v v   v v v v   v v v v
 *   leftBorder     1 0 0 0   1 0 0 0   1 0 0 0
 *   rightBorder    0 0 0 1   0 0 0 1   0 0 0 1
 * </pre>
 */
final class NarrowCensus {
    /** Two rows must fit a word for a band to pay. */
    static final int MAX_COLUMNS = Long.SIZE / 2 - 1;

    private NarrowCensus() {}

    /** Returns the boxes with 1, 3 or 4 undrawn edges, given a word of the undrawn edges on each side. */
    static long wrongBoxes(long top, long bottom, long left, long right) {
        return (top ^ bottom ^ left ^ right) | (top & bottom & left);
    }

    /** Returns nothing for a board that is no endgame. The board comes in parts, so that no view reaches the heap. */
    static <T> @Nullable T tryWith(int rows, int columns, long[] words, Function<Census, T> then) {
        int pitch = columns + 1;
        int boxes = 0;
        int endBoxes = 0;
        int ones = 0;
        int twos = 0;
        int threes = 0;
        int fourLoops = 0;
        long topBorder = words[0];
        // These three are of the row above the band.
        long endsAbove = 0;
        long besideEndAbove = 0;
        long squaresAbove = 0;
        Strands strands = null;
        int row = 0;
        int lastStart = Long.SIZE - 2 * pitch;
        do {
            long tops = words[row];
            long verticals = words[rows + 1 + row];
            long leftBorder = 1;
            int lastLane = 0;
            while (++row != rows && lastLane <= lastStart) {
                lastLane += pitch;
                tops |= words[row] << lastLane;
                verticals |= words[rows + 1 + row] << lastLane;
                leftBorder |= 1L << lastLane;
            }
            long rightBorder = leftBorder << (pitch - 1);
            long lastBottoms = words[row] << lastLane;
            long bottoms = (tops >>> pitch) | lastBottoms;
            long lefts = verticals & ~rightBorder;
            if (wrongBoxes(tops, bottoms, lefts, (verticals & ~leftBorder) >>> 1) != 0) {
                return null;
            }
            boxes += Long.bitCount(tops | bottoms | lefts);

            long bottomBorder = row == rows ? lastBottoms : 0;
            long leftExits = verticals & leftBorder;
            long ends = topBorder ^ bottomBorder ^ leftExits ^ ((verticals & rightBorder) >>> 1);
            long links = lefts & ~leftBorder;
            long up = tops & ((ends << pitch) | endsAbove);
            long left = links & (ends << 1);
            long right = (links & ends) >>> 1;
            long besideEnd = up | left | right;
            // A 3-chain that turns or runs down from its middle is counted at the end below.
            long belowMiddle = ends & tops & ((besideEnd << pitch) | besideEndAbove);
            endBoxes += Long.bitCount(ends);
            ones += Long.bitCount((topBorder | bottomBorder | leftExits) & ~ends);
            twos += Long.bitCount(ends & (up | left));
            threes += Long.bitCount((left & right) | (up & (left | right)) | belowMiddle);

            long verticalsBelow = (verticals >>> pitch) | (words[rows + 1 + row] << lastLane);
            long squares = verticals & verticalsBelow & bottoms & (bottoms << 1);
            long stretches = verticals & ~(squares | (squares << pitch) | squaresAbove);
            fourLoops += Long.bitCount(squares);
            // A longer loop needs an arch, and then a stretch that turns up at both ends, here or in a later band.
            if (strands == null
                    && Strands.turningTwice(stretches & links, (bottoms ^ bottomBorder) << 1) != 0
                    && (row < rows || Strands.turningTwice(stretches & links, (tops ^ topBorder) << 1) != 0)) {
                strands = new Strands(columns);
                strands.enter(tops & ~(squaresAbove | (squaresAbove >>> 1)), 0);
            }
            if (strands != null) {
                strands.joinBand(stretches, leftBorder, rightBorder);
            }

            topBorder = 0;
            endsAbove = ends >>> lastLane;
            besideEndAbove = besideEnd >>> lastLane;
            squaresAbove = squares >>> lastLane;
        } while (row < rows);
        int loops = fourLoops + (strands == null ? 0 : strands.loops());
        return then.apply(new Census(boxes, ones + endBoxes / 2, ones, twos, threes, loops, fourLoops));
    }
}
