package dev.gridgames.dots.explain;

import dev.gridgames.dots.Analysis;
import dev.gridgames.dots.Analysis.EdgeMargin;
import dev.gridgames.dots.Analysis.Move;
import dev.gridgames.dots.Edge;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Every answer of an analysis, worked out in advance. */
public record Findings(int margin, List<EdgeMargin> edges, List<Move> moves) implements Analysis {
    public static Findings of(Analysis analysis) {
        return new Findings(analysis.margin(), analysis.edges(), analysis.line().toList());
    }

    @Override
    public Optional<Edge> bestEdge() {
        return line().findFirst().map(Move::edge);
    }

    @Override
    public void forEachEdge(Consumer<EdgeMargin> action) {
        edges.forEach(action);
    }

    @Override
    public Stream<Move> line() {
        return moves.stream();
    }
}
