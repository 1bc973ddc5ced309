package dev.gridgames.dots.search;

import dev.gridgames.dots.Board;
import dev.gridgames.dots.Component;
import dev.gridgames.dots.Edge;
import dev.gridgames.dots.Endgame;
import dev.gridgames.dots.Side;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Walks a board with no junction box by box: opened paths first, then chains, then loops, each in reading order. */
public final class Tracer {
    private static final Side[] SIDES = Side.values();

    private final Board board;
    private final BitSet visited = new BitSet();
    private final IntConsumer onBox;

    /**
     * A path of boxes.
     *
     * @param component its length, and whether it is a loop
     * @param openEnds how many of its ends can be captured: 0, 1 or 2. The walk starts at one if it can
     * @param entry the side by which the walk enters its first box
     */
    public record Trace(Component component, int openEnds, Edge entry) {}

    private enum Start {
        OPEN_END,
        BORDER,
        ANYWHERE
    }

    /** {@code onBox} hears of each box walked, as its index in reading order. */
    public Tracer(Board board, IntConsumer onBox) {
        this.board = board;
        this.onBox = onBox;
    }

    /** Walks every path. */
    public void forEach(Consumer<Trace> action) {
        find(trace -> {
            action.accept(trace);
            return false;
        });
    }

    /** Walks paths until one is wanted. */
    Optional<Trace> find(Predicate<Trace> wanted) {
        Optional<Trace> opened = Endgame.holds(board) ? Optional.empty() : find(Start.OPEN_END, wanted);
        return opened.or(() -> find(Start.BORDER, wanted)).or(() -> find(Start.ANYWHERE, wanted));
    }

    /** Gives each edge of a path, with the number of boxes walked before it. */
    void forEachEdge(Trace trace, ObjIntConsumer<Edge> action) {
        Edge at = trace.entry();
        if (trace.openEnds() == 0 && !trace.component().loop()) {
            action.accept(at, 0);
        }
        for (int boxes = 1; boxes <= trace.component().length(); boxes++) {
            Side exit = exit(at.row(), at.column(), at.side());
            if (exit != null) {
                action.accept(new Edge(at.row(), at.column(), exit), boxes);
                at = new Edge(at.row() + exit.rowStep(), at.column() + exit.columnStep(), exit.opposite());
            }
        }
    }

    private Optional<Trace> find(Start start, Predicate<Trace> wanted) {
        for (int row = 1; row <= board.rows(); row++) {
            boolean wholeRow = start != Start.BORDER || row == 1 || row == board.rows();
            int step = wholeRow ? 1 : Math.max(1, board.columns() - 1);
            for (int column = 1; column <= board.columns(); column += step) {
                Side entry = visited.get(index(row, column)) ? null : entry(start, row, column);
                if (entry != null) {
                    Trace trace = walk(start, new Edge(row, column, entry));
                    if (wanted.test(trace)) {
                        return Optional.of(trace);
                    }
                }
            }
        }
        return Optional.empty();
    }

    private @Nullable Side entry(Start start, int row, int column) {
        for (Side side : SIDES) {
            if (isOpen(row, column, side)) {
                if (start == Start.OPEN_END) {
                    return exit(row, column, side) == null ? side.opposite() : null;
                }
                if (start == Start.ANYWHERE || !board.contains(row + side.rowStep(), column + side.columnStep())) {
                    return side;
                }
            }
        }
        return null;
    }

    private Trace walk(Start start, Edge entry) {
        int row = entry.row();
        int column = entry.column();
        Side from = entry.side();
        int length = 0;
        int openEnds = start == Start.OPEN_END ? 1 : 0;
        while (board.contains(row, column) && !visited.get(index(row, column))) {
            visited.set(index(row, column));
            onBox.accept(index(row, column));
            length++;
            Side exit = exit(row, column, from);
            if (exit == null) {
                openEnds++;
                break;
            }
            row += exit.rowStep();
            column += exit.columnStep();
            from = exit.opposite();
        }
        return new Trace(new Component(start == Start.ANYWHERE, length), openEnds, entry);
    }

    private @Nullable Side exit(int row, int column, Side from) {
        for (Side side : SIDES) {
            if (side != from && isOpen(row, column, side)) {
                return side;
            }
        }
        return null;
    }

    private boolean isOpen(int row, int column, Side side) {
        return !board.isDrawn(new Edge(row, column, side));
    }

    private int index(int row, int column) {
        return (row - 1) * board.columns() + column - 1;
    }
}
