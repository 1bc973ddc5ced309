package dev.gridgames.dots.explain;

import dev.gridgames.dots.board.EdgeMargins;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.board.Valuation;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/** Every answer of a valuation, worked out in advance. */
public final class Findings implements Valuation {
    private final int margin;
    private final EdgeMargins edges;
    private final int[] line;

    public Findings(Edges board, Valuation valuation) {
        margin = valuation.margin();
        edges = new EdgeMargins(board, valuation);
        line = IntStream.generate(valuation.line()).limit(edges.size() + 1L).toArray();
    }

    @Override
    public int margin() {
        return margin;
    }

    @Override
    public void forEachEdge(EdgeAction action) {
        for (int index = 0; index < edges.size(); index++) {
            action.accept(edges.edge(index), edges.margin(index));
        }
    }

    @Override
    public IntSupplier line() {
        return IntStream.of(line).iterator()::nextInt;
    }
}
