package dev.gridgames.dots.search;

import dev.gridgames.dots.Analysis;
import dev.gridgames.dots.Analysis.Move;
import dev.gridgames.dots.Edge;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** An analysis that can play on, which is all that a line of best play needs. */
abstract class Player implements Analysis {
    /** Returns the number of boxes that drawing an edge completes. */
    abstract int completedBy(Edge edge);

    abstract Player after(Edge edge);

    @Override
    public final Stream<Move> line() {
        return StreamSupport.stream(new Line(this), false);
    }

    private static final class Line extends Spliterators.AbstractSpliterator<Move> {
        private Player now;
        private boolean firstPlayerMoves = true;

        Line(Player start) {
            super(Long.MAX_VALUE, Spliterator.ORDERED);
            now = start;
        }

        @Override
        public boolean tryAdvance(Consumer<? super Move> action) {
            Edge edge = now.bestEdge().orElse(null);
            if (edge == null) {
                return false;
            }
            Move move = new Move(edge, firstPlayerMoves, now.completedBy(edge));
            firstPlayerMoves ^= move.boxes() == 0;
            now = now.after(edge);
            action.accept(move);
            return true;
        }
    }
}
