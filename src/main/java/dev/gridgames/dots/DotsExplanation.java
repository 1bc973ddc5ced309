package dev.gridgames.dots;

import dev.gridgames.Explanation;
import dev.gridgames.Picture;
import dev.gridgames.dots.explain.BoardDrawing;
import dev.gridgames.dots.explain.BoardText;
import dev.gridgames.dots.explain.EndgamePlay;
import dev.gridgames.dots.explain.Findings;
import dev.gridgames.dots.search.AlphaBeta;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Best play on any board. An endgame's components are lettered from A: chains, then loops, each shortest first. */
public final class DotsExplanation implements Explanation {
    private final Board board;
    private final int margin;
    private final Analysis analysis;

    /**
     * One distinct choice for the player to move.
     *
     * @param component the kind and length to open
     * @param count how many such components there are
     * @param margin the mover's margin, with best play after it
     */
    public record Opening(Component component, int count, int margin) {}

    /**
     * One component of best play, from its opening to its last box.
     *
     * @param label the component's letters
     * @param component its kind and length
     * @param firstPlayerOpens whether its opener is the player who was to move at the start
     * @param handedBack the boxes that the other player leaves to the opener to keep control: 0, 2 or 4
     */
    public record Turn(String label, Component component, boolean firstPlayerOpens, int handedBack) {
        /** Returns what this turn adds to the margin. */
        public int gain() {
            int openerGain = 2 * handedBack - component.length();
            return firstPlayerOpens ? openerGain : -openerGain;
        }
    }

    DotsExplanation(Board board, Analysis analysis) {
        this.board = board;
        this.margin = analysis.margin();
        // Whatever needs a search is done now, so that a time-out comes from one call and the table can be let go.
        this.analysis = AlphaBeta.hasJunction(board) ? Findings.of(analysis) : analysis;
    }

    /** Returns the margin of the player to move. */
    public int margin() {
        return margin;
    }

    /** Returns an edge that keeps the margin, if any is undrawn. In an endgame it opens the first of the turns. */
    public Optional<Edge> bestEdge() {
        return analysis.bestEdge();
    }

    /** Returns the margin of each undrawn edge, in the order of the input. */
    public List<Analysis.EdgeMargin> edges() {
        return analysis.edges();
    }

    /** Returns best play to the end of the game, an edge at a time. The gains add up to the margin. */
    public Stream<Analysis.Move> line() {
        return analysis.line();
    }

    /**
     * Returns the margin of each distinct opening of an endgame: chains, then loops, each shortest first.
     *
     * @throws dev.gridgames.RefusedException if the board is no endgame
     */
    public List<Opening> openings() {
        return new EndgamePlay(board).openings();
    }

    /**
     * Returns an endgame's best play, a component at a time, worked out as it is read. The gains add up to the margin.
     *
     * @throws dev.gridgames.RefusedException if the board is no endgame
     */
    public Stream<Turn> turns() {
        return new EndgamePlay(board).turns();
    }

    @Override
    public String text() {
        return new BoardText(board, analysis).whole();
    }

    @Override
    public Picture picture() {
        BoardText text = new BoardText(board, analysis);
        Picture summary = Picture.caption(text.summary());
        return Picture.stack(
                BoardDrawing.fits(board)
                        ? List.of(summary, BoardDrawing.annotated(board, analysis), Picture.caption(text.play()))
                        : List.of(summary, Picture.caption("The board is too large to draw.")));
    }
}
