package dev.gridgames.dots;

import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.endgame.Census;
import dev.gridgames.dots.endgame.Paths;
import dev.gridgames.dots.endgame.Paths.Path;

/**
 * Finds an endgame's best edge: it opens the first of the shortest chains if that keeps the margin, and otherwise the
 * first of the shortest loops. No box is walked twice, and the census often tells it to stop at the first component.
 */
final class BestOpening {
    private BestOpening() {}

    /** Returns the edge, or {@link Edges#NONE} if every edge is drawn. The census must be the board's. */
    static int of(Edges board, Census census, Clock clock) {
        Paths paths = new Paths(board, clock);
        int least = census.oneChains() > 0 ? 1 : census.twoChains() > 0 ? 2 : census.threeChains() > 0 ? 3 : 4;
        Path best = null;
        for (Path chain; (chain = paths.nextChain()) != null; ) {
            if (best == null || chain.length() < best.length()) {
                best = chain;
                if (chain.length() == least && keepsMargin(chain, census)) {
                    break;
                }
            }
        }
        if (best != null && keepsMargin(best, census)) {
            // A 2-chain is opened in its middle, so that nothing can be handed back.
            return best.length() == 2 ? secondEdge(board, best) : best.first();
        }
        least = census.fourLoops() > 0 ? 4 : 6;
        int shortest = Integer.MAX_VALUE;
        int edge = Edges.NONE;
        for (Path loop; shortest > least && (loop = paths.nextLoop()) != null; ) {
            if (loop.length() < shortest) {
                shortest = loop.length();
                edge = loop.first();
            }
        }
        return edge;
    }

    /** Short chains always go first, and with no loop there is no other choice. */
    private static boolean keepsMargin(Path shortest, Census census) {
        return shortest.length() <= 2
                || census.loops() == 0
                || new Component(false, shortest.length()).marginIn(census) == ClosedForm.margin(census);
    }

    private static int secondEdge(Edges board, Path chain) {
        int sides = board.undrawnSides(chain.into());
        return board.side(chain.into(), Integer.numberOfTrailingZeros(sides))
                ^ board.side(chain.into(), Integer.numberOfTrailingZeros(sides & (sides - 1)))
                ^ chain.first();
    }
}
