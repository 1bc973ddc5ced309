package dev.gridgames.dots;

import dev.gridgames.dots.board.EdgeMargins;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.board.Replay;
import dev.gridgames.dots.board.Valuation;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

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
        return Replay.of(board.edges(), valuation)
                .map(move -> new Move(board.name(move.edge()), move.byFirstPlayer(), move.boxes()));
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
}
