package dev.gridgames.dots.explain;

import dev.gridgames.dots.Board;
import dev.gridgames.dots.Component;
import dev.gridgames.dots.Edge;
import dev.gridgames.dots.Side;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/** Walks an endgame box by box, to say where its components lie: chains first, then loops, each in reading order. */
public final class Tracer {
    private static final Side[] SIDES = Side.values();

    private final Board board;
    private final BitSet visited = new BitSet();
    private final IntConsumer onBox;

    /** A component, and the best edge at which to open it. */
    public record Trace(Component component, Edge opening) {}

    /** {@code onBox} hears of each box walked, as its index in reading order. */
    public Tracer(Board board, IntConsumer onBox) {
        this.board = board;
        this.onBox = onBox;
    }

    /** Walks components until one is wanted. */
    public Optional<Trace> find(Predicate<Trace> wanted) {
        Optional<Trace> chain = find(false, wanted);
        return chain.isPresent() ? chain : find(true, wanted);
    }

    private Optional<Trace> find(boolean loops, Predicate<Trace> wanted) {
        for (int row = 1; row <= board.rows(); row++) {
            boolean wholeRow = loops || row == 1 || row == board.rows();
            int step = wholeRow ? 1 : Math.max(1, board.columns() - 1);
            for (int column = 1; column <= board.columns(); column += step) {
                for (Side side : SIDES) {
                    if (visited.get(index(row, column))) {
                        break;
                    }
                    boolean entry = loops || !board.contains(row + side.rowStep(), column + side.columnStep());
                    if (entry && isOpen(row, column, side)) {
                        Trace trace = walk(new Edge(row, column, side), loops);
                        if (wanted.test(trace)) {
                            return Optional.of(trace);
                        }
                    }
                }
            }
        }
        return Optional.empty();
    }

    private Trace walk(Edge entry, boolean loop) {
        int row = entry.row();
        int column = entry.column();
        Side from = entry.side();
        int length = 0;
        while (board.contains(row, column) && !visited.get(index(row, column))) {
            visited.set(index(row, column));
            onBox.accept(index(row, column));
            length++;
            Side exit = exit(row, column, from);
            row += exit.rowStep();
            column += exit.columnStep();
            from = exit.opposite();
        }
        // Only its middle edge keeps the opponent from handing a 2-chain back.
        Side opening = length == 2 ? exit(entry.row(), entry.column(), entry.side()) : entry.side();
        return new Trace(new Component(loop, length), new Edge(entry.row(), entry.column(), opening));
    }

    private Side exit(int row, int column, Side from) {
        for (Side side : SIDES) {
            if (side != from && isOpen(row, column, side)) {
                return side;
            }
        }
        throw new IllegalStateException("not an endgame");
    }

    private boolean isOpen(int row, int column, Side side) {
        return !board.isDrawn(new Edge(row, column, side));
    }

    private int index(int row, int column) {
        return (row - 1) * board.columns() + column - 1;
    }
}
