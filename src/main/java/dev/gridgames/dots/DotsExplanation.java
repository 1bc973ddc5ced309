package dev.gridgames.dots;

import dev.gridgames.Explanation;
import dev.gridgames.Limits;
import dev.gridgames.Picture;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Payoff;
import dev.gridgames.dots.board.Valuation;
import dev.gridgames.dots.explain.BoardDrawing;
import dev.gridgames.dots.explain.Findings;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Best play on any board. An endgame's components are lettered from A: chains, then loops, each shortest first. */
public final class DotsExplanation implements Explanation {
    private final Board board;
    private final int margin;
    private final Limits limits;

    /** Whatever needs a search is done at once, so that a time-out comes from one call and the table can be let go. */
    private final @Nullable Findings searched;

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
            return Payoff.gain(component.length(), handedBack, firstPlayerOpens);
        }
    }

    DotsExplanation(Board board, Limits limits) {
        Valuation valuation = AlphaBeta.analyse(board, limits);
        this.board = board;
        this.limits = limits;
        this.margin = valuation.margin();
        this.searched = board.edges().hasJunction() ? new Findings(board.edges(), valuation) : null;
    }

    /** Returns the margin of the player to move. */
    public int margin() {
        return margin;
    }

    /** Returns an edge that keeps the margin, if any is undrawn. In an endgame it opens the first of the turns. */
    public Optional<Edge> bestEdge() {
        return new BoardAnalysis(board, valuation()).bestEdge();
    }

    /** Returns the margin of each undrawn edge, in the order of the input. */
    public List<Analysis.EdgeMargin> edges() {
        return new BoardAnalysis(board, valuation()).edges();
    }

    /** Returns best play to the end of the game, an edge at a time. The gains add up to the margin. */
    public Stream<Analysis.Move> line() {
        return new BoardAnalysis(board, valuation()).line();
    }

    /**
     * Returns the margin of each distinct opening of an endgame: chains, then loops, each shortest first.
     *
     * @throws dev.gridgames.RefusedException if the board is no endgame
     */
    public List<Opening> openings() {
        return new EndgamePlay(board.edges()).openings();
    }

    /**
     * Returns an endgame's best play, a component at a time, worked out as it is read. The gains add up to the margin.
     *
     * @throws dev.gridgames.RefusedException if the board is no endgame
     */
    public Stream<Turn> turns() {
        return new EndgamePlay(board.edges()).turns(new Clock(limits, board));
    }

    @Override
    public String text() {
        return new BoardText(board, valuation()).whole();
    }

    @Override
    public Picture picture() {
        BoardText text = new BoardText(board, valuation());
        Picture summary = Picture.caption(text.summary());
        return Picture.stack(
                BoardDrawing.fits(board.edges())
                        ? List.of(summary, BoardDrawing.of(board.edges(), valuation()), Picture.caption(text.play()))
                        : List.of(summary, Picture.caption("The board is too large to draw.")));
    }

    /** Where no search is needed, each call has the whole time limit to itself. */
    private Valuation valuation() {
        return searched != null ? searched : AlphaBeta.analyse(board, limits);
    }
}
