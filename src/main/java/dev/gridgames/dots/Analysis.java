package dev.gridgames.dots;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Questions about one board, each worked out when it is asked. They share one table and one time limit, so a later
 * question gains from the earlier ones. Use it from one thread.
 *
 * <p>Any method may throw {@link dev.gridgames.OutOfTimeException}. If the thread is interrupted during a long
 * one, it throws {@link java.util.concurrent.CancellationException} and leaves the thread's interrupt status set.
 */
public interface Analysis {
    /**
     * An undrawn edge and its worth.
     *
     * @param edge the edge, under its {@linkplain Board#usualName usual name}
     * @param margin the mover's margin for drawing it, with best play afterwards
     */
    record EdgeMargin(Edge edge, int margin) {}

    /**
     * One edge of best play.
     *
     * @param edge the edge, under its {@linkplain Board#usualName usual name}
     * @param byFirstPlayer whether it is drawn by the player who was to move at the start
     * @param boxes the boxes that it completes: 0, 1 or 2
     */
    record Move(Edge edge, boolean byFirstPlayer, int boxes) {
        /** Returns what this move adds to the margin. */
        public int gain() {
            return byFirstPlayer ? boxes : -boxes;
        }
    }

    /** Returns the margin of the player to move. */
    int margin();

    /** Returns an edge that keeps the margin, the same one under any limits, or nothing if every edge is drawn. */
    Optional<Edge> bestEdge();

    /** Gives each undrawn edge once, in no stated order, without holding them all. The action's time counts too. */
    void forEachEdge(Consumer<EdgeMargin> action);

    /** Returns best play to the end of the game, worked out as it is read. The gains add up to the margin. */
    Stream<Move> line();

    /**
     * Returns each undrawn edge once, in the order of the input: horizontal edges, then vertical ones, row by row. The
     * list holds only the margins, and makes each element as it is read.
     */
    List<EdgeMargin> edges();
}
