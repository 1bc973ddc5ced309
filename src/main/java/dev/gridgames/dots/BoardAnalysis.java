package dev.gridgames.dots;

import dev.gridgames.dots.board.EdgeMargins;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.board.Valuation;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A valuation, with its edges under their public names. */
record BoardAnalysis(Board board, Valuation valuation) implements Analysis {
    @Override
    public int margin() {
        return valuation.margin();
    }

    @Override
    public Optional<Edge> bestEdge() {
        int edge = valuation.bestEdge();
        return edge == Edges.NONE ? Optional.empty() : Optional.of(board.name(edge));
    }

    @Override
    public void forEachEdge(Consumer<EdgeMargin> action) {
        valuation.forEachEdge((edge, margin) -> action.accept(new EdgeMargin(board.name(edge), margin)));
    }

    @Override
    public Stream<Move> line() {
        Replay replay = new Replay(board, valuation.line());
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(replay, Spliterator.ORDERED), false);
    }

    @Override
    public List<EdgeMargin> edges() {
        EdgeMargins margins = new EdgeMargins(board.edges(), valuation);
        return new AbstractList<>() {
            @Override
            public EdgeMargin get(int index) {
                Objects.checkIndex(index, size());
                return new EdgeMargin(board.name(margins.edge(index)), margins.margin(index));
            }

            @Override
            public int size() {
                return margins.size();
            }
        };
    }

    /** Plays a line of edges by the rules, which say whose move each one is and what it wins. */
    private static final class Replay implements Iterator<Move> {
        private final Board start;
        private final Edges now;
        private final IntSupplier line;
        private int movesLeft;
        private boolean firstPlayerMoves = true;

        Replay(Board start, IntSupplier line) {
            this.start = start;
            this.now = start.edges().copy();
            this.line = line;
            this.movesLeft = now.undrawnCount();
        }

        @Override
        public boolean hasNext() {
            return movesLeft > 0;
        }

        @Override
        public Move next() {
            int edge = line.getAsInt();
            Move move = new Move(start.name(edge), firstPlayerMoves, now.completedBy(edge));
            now.draw(edge);
            movesLeft--;
            firstPlayerMoves ^= move.boxes() == 0;
            return move;
        }
    }
}
