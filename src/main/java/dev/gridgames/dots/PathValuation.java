package dev.gridgames.dots;

import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.board.Offer;
import dev.gridgames.dots.board.Valuation;
import dev.gridgames.dots.board.Walker;
import dev.gridgames.dots.endgame.Census;
import dev.gridgames.dots.endgame.Endgame;
import dev.gridgames.dots.endgame.Paths;
import dev.gridgames.dots.endgame.Paths.Path;
import java.util.function.IntSupplier;

/**
 * A board with no junction, of any size. It is an {@link Offer} and an endgame, and stays so after any one edge, so the
 * closed form values the board and each of its edges with no search.
 */
final class PathValuation implements Valuation {
    private final Edges board;
    private final Clock clock;
    private final Offer offer;

    /** The chains and loops that nobody has opened. */
    private final Census closed;

    private final int margin;

    PathValuation(Edges board, Clock clock) {
        Census census = Endgame.tryCensus(board);
        Offer opened = Offer.NONE;
        if (census == null) {
            Paths paths = new Paths(board, clock);
            for (Path path; (path = paths.nextOpened()) != null; ) {
                opened = opened.plus(path.offer());
            }
            census = Endgame.census(paths.left());
            clock.pause();
        }
        this.board = board;
        this.clock = clock;
        this.offer = opened;
        this.closed = census;
        this.margin = offer.margin(ClosedForm.margin(closed));
        clock.proved(margin, margin);
    }

    @Override
    public int margin() {
        return margin;
    }

    @Override
    public int bestEdge() {
        int edge = offer.boxes() == 0 ? BestOpening.of(board, closed, clock) : line().getAsInt();
        clock.pause();
        return edge;
    }

    @Override
    public void forEachEdge(EdgeAction action) {
        Paths paths = new Paths(board, clock);
        Walker again = new Walker(board.copy(), clock);
        try {
            for (Path next; (next = paths.next()) != null; ) {
                Path path = next;
                int rest = ClosedForm.margin(path.openEnds() > 0 ? closed : closed.without(path.loop(), path.length()));
                again.walk(path.first(), path.into(), new Walker.Visitor() {
                    private int before = Math.min(path.openEnds(), 1);

                    @Override
                    public boolean enters(int edge, int box) {
                        action.accept(edge, marginForCutting(path, before++, rest));
                        return true;
                    }
                });
            }
        } finally {
            clock.pause();
        }
    }

    @Override
    public IntSupplier line() {
        boolean handsBack = margin > offer.boxes() + ClosedForm.margin(closed);
        return new PathLine(board, handsBack ? offer.sacrifice() : 0, clock);
    }

    /** Returns the mover's margin for drawing the edge that follows so many boxes of a path. */
    private int marginForCutting(Path path, int before, int rest) {
        int beyond = path.length() - before;
        boolean startsOpen = path.openEnds() >= 1;
        boolean endsOpen = path.openEnds() == 2;
        Offer pieces = path.loop()
                ? Offer.ofPath(path.length(), true)
                : Offer.ofPath(before, startsOpen).plus(Offer.ofPath(beyond, endsOpen));
        int after = offer.minus(path.offer()).plus(pieces).margin(rest);
        boolean completesABox = (startsOpen && before == 1) || (endsOpen && beyond == 1);
        return completesABox ? after : -after;
    }
}
