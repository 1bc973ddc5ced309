package dev.gridgames.dots;

import dev.gridgames.dots.Analysis.Move;
import dev.gridgames.dots.DotsExplanation.Opening;
import dev.gridgames.dots.DotsExplanation.Turn;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.board.Payoff;
import dev.gridgames.dots.board.Valuation;
import dev.gridgames.dots.endgame.Census;
import dev.gridgames.dots.endgame.Endgame;
import dev.gridgames.dots.explain.BoardDiagram;
import dev.gridgames.dots.explain.BoardDrawing;
import dev.gridgames.dots.explain.Lettering;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Words a {@link Valuation}. An endgame is told by whole chains and loops, and any other board edge by edge. */
final class BoardText {
    private static final int MAX_SIDE_DRAWN = 30;
    private static final int MAX_LISTED = 40;
    private static final int MAX_MOVES_LISTED = 60;

    private final Board board;
    private final Valuation valuation;
    private final int bestEdge;
    private final @Nullable EndgamePlay endgame;

    BoardText(Board board, Valuation valuation) {
        this.board = board;
        this.valuation = valuation;
        this.bestEdge = valuation.bestEdge();
        this.endgame = Endgame.holds(board.edges()) ? new EndgamePlay(board.edges()) : null;
    }

    String summary() {
        return String.format(
                Locale.ROOT,
                "%dx%d board. %s\nMargin: %d for the player to move (first).\n%s\n",
                board.rows(),
                board.columns(),
                endgame == null
                        ? String.format(Locale.ROOT, "Undrawn edges: %,d.", board.undrawnEdges())
                        : counts(endgame.census()),
                valuation.margin(),
                bestEdge == Edges.NONE ? "Every edge is drawn." : "Best edge: " + board.name(bestEdge) + ".");
    }

    String whole() {
        StringBuilder text = new StringBuilder(summary());
        if (Math.max(board.rows(), board.columns()) <= MAX_SIDE_DRAWN) {
            text.append('\n').append(new BoardDiagram(board.edges(), valuation).text());
        }
        if (endgame != null && bestEdge != Edges.NONE) {
            listOpenings(endgame, text);
        }
        String play = play();
        return text + (play.isEmpty() ? "" : "\n" + play);
    }

    /** Returns a line of best play. Single edges mean little without a picture, so a large board shows none. */
    String play() {
        StringBuilder text = new StringBuilder();
        if (endgame != null && bestEdge != Edges.NONE) {
            listTurns(endgame, text);
        } else if (bestEdge != Edges.NONE && BoardDrawing.fits(board.edges())) {
            listMoves(text);
        }
        return text.toString();
    }

    private static String counts(Census census) {
        return String.format(
                Locale.ROOT,
                "Boxes left: %,d. Chains: %,d. Loops: %,d.",
                census.boxes(),
                census.chains(),
                census.loops());
    }

    private void listMoves(StringBuilder text) {
        text.append("Best play, with the margin so far. A box is named by (row,column):\n");
        int margin = 0;
        Iterator<Move> moves = new BoardAnalysis(board, valuation).line().iterator();
        for (int listed = 0; listed < MAX_MOVES_LISTED && moves.hasNext(); listed++) {
            Move move = moves.next();
            margin += move.gain();
            text.append(String.format(
                    Locale.ROOT,
                    "  %4d  %s draws the %s of (%d,%d)%s\n",
                    margin,
                    move.byFirstPlayer() ? "first" : "second",
                    move.edge().side().id(),
                    move.edge().row(),
                    move.edge().column(),
                    move.boxes() == 0 ? "" : " and takes " + move.boxes()));
        }
        if (moves.hasNext()) {
            text.append(String.format(
                    Locale.ROOT,
                    "  %4d  after the remaining edges (%,d)\n",
                    valuation.margin(),
                    board.undrawnEdges() - MAX_MOVES_LISTED));
        }
    }

    private void listOpenings(EndgamePlay endgame, StringBuilder text) {
        Census census = endgame.census();
        text.append("\nMargin of each opening:\n");
        List<Opening> openings = endgame.openings();
        int letter = 0;
        int listedOfKind = 0;
        int omitted = 0;
        for (Opening opening : openings) {
            if (letter == census.chains()) {
                listedOfKind = 0;
            }
            String labels = Lettering.label(letter)
                    + (opening.count() > 1 ? "-" + Lettering.label(letter + opening.count() - 1) : "");
            letter += opening.count();
            if (listedOfKind++ >= MAX_LISTED / 2) {
                omitted++;
                continue;
            }
            String best = opening.margin() == valuation.margin() ? "  best" : "";
            text.append(String.format(
                    Locale.ROOT, "  %-8s %-12s %4d%s\n", labels, opening.component(), opening.margin(), best));
        }
        if (omitted > 0) {
            text.append(String.format(Locale.ROOT, "  ... and %,d longer ones, none better\n", omitted));
        }
    }

    private void listTurns(EndgamePlay endgame, StringBuilder text) {
        Census census = endgame.census();
        text.append("Best play, with the margin so far:\n");
        int margin = 0;
        long left = (long) census.chains() + census.loops();
        for (Turn turn : endgame.turns(Clock.untimed()).limit(MAX_LISTED).toList()) {
            margin += turn.gain();
            left--;
            text.append(String.format(
                    Locale.ROOT,
                    "  %4d  %s opens %s (%s); %s %s\n",
                    margin,
                    turn.firstPlayerOpens() ? "first" : "second",
                    turn.label(),
                    turn.component(),
                    turn.firstPlayerOpens() ? "second" : "first",
                    reply(turn, left == 0)));
        }
        if (left > 0) {
            text.append(String.format(
                    Locale.ROOT, "  %4d  after the remaining components (%,d)\n", valuation.margin(), left));
        }
    }

    private static String reply(Turn turn, boolean isLast) {
        int length = turn.component().length();
        if (turn.handedBack() > 0) {
            return "takes " + (length - turn.handedBack()) + ", hands back " + turn.handedBack() + " and keeps control";
        }
        if (isLast) {
            return "takes " + length + " and the game ends";
        }
        return "takes " + length + (length <= Payoff.CHAIN_SACRIFICE ? " and must open next" : " and gives up control");
    }
}
