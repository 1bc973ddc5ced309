package dev.gridgames.dots.search;

import dev.gridgames.dots.Board;
import dev.gridgames.dots.Component;
import dev.gridgames.dots.Edge;
import dev.gridgames.dots.endgame.BestOpening;
import dev.gridgames.dots.endgame.Census;
import dev.gridgames.dots.endgame.ClosedForm;
import dev.gridgames.dots.search.Tracer.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A board with no junction, of any size. It is an {@link Offer} and an endgame, and stays so after any one edge, so the
 * closed form values the board and each of its edges with no search.
 */
final class Paths extends Player {
    private final Board board;
    private Offer offer = Offer.NONE;

    /** The chains and loops that nobody has opened. */
    private final Census closed;

    Paths(Board board) {
        this.board = board;
        Census endgame = Census.tryOf(board);
        if (endgame != null) {
            closed = endgame;
        } else {
            Tally tally = new Tally();
            tracer().forEach(trace -> count(trace, tally));
            closed = tally.census();
        }
    }

    @Override
    public int margin() {
        return offer.margin(ClosedForm.margin(closed));
    }

    @Override
    public Optional<Edge> bestEdge() {
        return offer.boxes() == 0 ? Optional.ofNullable(BestOpening.of(board, closed)) : firstBestEdge();
    }

    private Optional<Edge> firstBestEdge() {
        int margin = margin();
        List<Edge> best = new ArrayList<>();
        Tracer tracer = tracer();
        tracer.find(trace -> {
            tracer.forEachEdge(trace, (edge, before) -> {
                if (best.isEmpty() && marginForCutting(trace, before) == margin) {
                    best.add(board.usualName(edge));
                }
            });
            return !best.isEmpty();
        });
        return best.stream().findFirst();
    }

    @Override
    public void forEachEdge(Consumer<EdgeMargin> action) {
        Tracer tracer = tracer();
        tracer.forEach(trace -> tracer.forEachEdge(
                trace,
                (edge, before) ->
                        action.accept(new EdgeMargin(board.usualName(edge), marginForCutting(trace, before)))));
    }

    @Override
    int completedBy(Edge edge) {
        Board after = board.draw(edge);
        int farRow = edge.row() + edge.side().rowStep();
        int farColumn = edge.column() + edge.side().columnStep();
        return (after.undrawnSides(edge.row(), edge.column()) == 0 ? 1 : 0)
                + (board.contains(farRow, farColumn) && after.undrawnSides(farRow, farColumn) == 0 ? 1 : 0);
    }

    @Override
    Player after(Edge edge) {
        return new Paths(board.draw(edge));
    }

    private void count(Trace trace, Tally tally) {
        offer = offer.plus(offerOf(trace));
        if (trace.openEnds() == 0) {
            tally.add(trace.component().loop(), trace.component().length());
        }
    }

    /** Returns the mover's margin for drawing the edge that follows so many boxes of a path. */
    private int marginForCutting(Trace trace, int before) {
        Component path = trace.component();
        int beyond = path.length() - before;
        boolean startsOpen = trace.openEnds() >= 1;
        boolean endsOpen = trace.openEnds() == 2;
        Offer pieces = path.loop()
                ? Offer.openAtBothEnds(path.length())
                : piece(before, startsOpen).plus(piece(beyond, endsOpen));
        Census rest = startsOpen ? closed : closed.without(path);
        int margin = offer.minus(offerOf(trace)).plus(pieces).margin(ClosedForm.margin(rest));
        boolean completesABox = (startsOpen && before == 1) || (endsOpen && beyond == 1);
        return completesABox ? margin : -margin;
    }

    private static Offer offerOf(Trace trace) {
        return trace.openEnds() == 0 ? Offer.NONE : piece(trace.component().length(), trace.openEnds() == 2);
    }

    /** Returns a path that is open at one end, and perhaps at the other. */
    private static Offer piece(int boxes, boolean otherEndOpen) {
        return otherEndOpen ? Offer.openAtBothEnds(boxes) : Offer.openAtOneEnd(boxes);
    }

    private Tracer tracer() {
        return new Tracer(board, box -> {});
    }
}
