package dev.gridgames.dots.board;

import java.util.function.IntSupplier;

/** What best play makes of one board. Each answer is worked out when it is asked for. */
public interface Valuation {
    /** Takes an edge, and the mover's margin for drawing it. */
    interface EdgeAction {
        void accept(int edge, int margin);
    }

    int margin();

    /** Returns the first edge of the {@link #line}. */
    default int bestEdge() {
        return line().getAsInt();
    }

    /** Gives each undrawn edge once, in any order. */
    void forEachEdge(EdgeAction action);

    /** Returns the edges of best play one by one, and then {@link Edges#NONE}. */
    IntSupplier line();
}
