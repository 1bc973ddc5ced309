package dev.gridgames.dots.endgame;

import dev.gridgames.bits.Bits;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.board.Offer;
import dev.gridgames.dots.board.Walker;
import dev.gridgames.dots.board.Walker.Visitor;
import dev.gridgames.dots.board.Walker.Walk;
import org.jspecify.annotations.Nullable;

/**
 * Finds the paths of a board with no junction, each kind in reading order. Every opened path must be found before the
 * chains are asked for, and every chain before the loops.
 */
public final class Paths {
    /** What has not been found yet. */
    private final Edges left;

    private final Walker walker;

    // For each kind of path, the first word of boxes that may still hold the start of one.
    private int openedFrom;
    private int chainsFrom;
    private int loopsFrom;

    /**
     * A path of boxes. Its walk starts at an open end if it has one, and at the border if it is a chain.
     *
     * @param first the first edge of the walk
     * @param into the box that this edge leads into
     * @param loop whether it is a loop
     * @param length its number of boxes
     * @param openEnds how many of its ends can be captured: 0, 1 or 2
     */
    public record Path(int first, int into, boolean loop, int length, int openEnds) {
        public Offer offer() {
            return openEnds == 0 ? Offer.NONE : Offer.ofPath(length, openEnds == 2);
        }
    }

    public Paths(Edges board, Clock clock) {
        left = board.copy();
        walker = new Walker(left, clock);
    }

    /** Returns the board without the paths found so far. */
    public Edges left() {
        return left;
    }

    /** Returns the next path of any kind, or nothing if there is none. */
    public @Nullable Path next() {
        Path path = nextOpened();
        path = path != null ? path : nextChain();
        return path != null ? path : nextLoop();
    }

    public @Nullable Path nextOpened() {
        for (; openedFrom < left.rows() * left.stride(); openedFrom++) {
            long sides = left.word(left.verticals() + openedFrom) ^ left.rights(openedFrom);
            long ends = (left.word(openedFrom) ^ left.word(openedFrom + left.stride()) ^ sides)
                    & Bits.before(left.columns(), openedFrom % left.stride());
            if (ends != 0) {
                int box = (openedFrom << 6) + Long.numberOfTrailingZeros(ends);
                int edge = left.side(box, Integer.numberOfTrailingZeros(left.undrawnSides(box)));
                int into = left.across(edge, box);
                Walk walk = walker.walk(edge, into, Visitor.SILENT);
                int openEnds = walk.end() == Edges.OUTSIDE ? 1 : 2;
                return new Path(edge, into, false, walk.boxes() + openEnds, openEnds);
            }
        }
        return null;
    }

    public @Nullable Path nextChain() {
        int lastColumn = left.columns() - 1;
        for (; chainsFrom < left.rows() * left.stride(); chainsFrom++) {
            int row = chainsFrom / left.stride();
            int word = chainsFrom - row * left.stride();
            // The boxes that have an undrawn edge on each border.
            long tops = row == 0 ? left.word(chainsFrom) : 0;
            long rights = word == lastColumn >>> 6 ? left.rights(chainsFrom) & (1L << lastColumn) : 0;
            long bottoms = row == left.rows() - 1 ? left.word(chainsFrom + left.stride()) : 0;
            long lefts = word == 0 ? left.word(left.verticals() + chainsFrom) & 1 : 0;
            long first = Long.lowestOneBit(tops | rights | bottoms | lefts);
            if (first != 0) {
                int box = (chainsFrom << 6) + Long.numberOfTrailingZeros(first);
                int side = (tops & first) != 0 ? 0 : (rights & first) != 0 ? 1 : (bottoms & first) != 0 ? 2 : 3;
                int edge = left.side(box, side);
                int length = walker.walk(edge, box, Visitor.SILENT).boxes();
                return new Path(edge, box, false, length, 0);
            }
        }
        return null;
    }

    public @Nullable Path nextLoop() {
        for (; loopsFrom < left.rows() * left.stride(); loopsFrom++) {
            if (left.word(loopsFrom) != 0) {
                int top = (loopsFrom << 6) + Long.numberOfTrailingZeros(left.word(loopsFrom));
                int length = walker.walk(top, top, Visitor.SILENT).boxes() + 1;
                return new Path(top, top, true, length, 0);
            }
        }
        return null;
    }
}
