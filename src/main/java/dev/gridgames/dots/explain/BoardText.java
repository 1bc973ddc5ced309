package dev.gridgames.dots.explain;

import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.board.Payoff;
import dev.gridgames.dots.board.Replay;
import dev.gridgames.dots.board.Replay.Move;
import dev.gridgames.dots.board.Valuation;
import dev.gridgames.dots.endgame.Census;
import dev.gridgames.dots.endgame.Endgame;
import dev.gridgames.dots.endgame.EndgamePlay;
import dev.gridgames.dots.endgame.EndgamePlay.Opening;
import dev.gridgames.dots.endgame.EndgamePlay.Turn;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Words a {@link Valuation}. An endgame is told by whole chains and loops, and any other board edge by edge. */
public final class BoardText {
    private static final int MAX_SIDE_DRAWN = 30;
    private static final int MAX_LISTED = 40;
    private static final int MAX_MOVES_LISTED = 60;

    private final Edges board;
    private final Valuation valuation;
    private final IntFunction<String> name;
    private final IntFunction<String> briefName;
    private final int bestEdge;
    private final @Nullable EndgamePlay endgame;

    /** The two functions name an edge: in full, and as a long list can afford. */
    public BoardText(Edges board, Valuation valuation, IntFunction<String> name, IntFunction<String> briefName) {
        this.name = name;
        this.briefName = briefName;
        this.board = board;
        this.valuation = valuation;
        this.bestEdge = valuation.bestEdge();
        this.endgame = Endgame.holds(board) ? new EndgamePlay(board) : null;
    }

    public String summary() {
        return String.format(
                Locale.ROOT,
                "%dx%d board. %s\nMargin: %d for the player to move (first).\n%s\n",
                board.rows(),
                board.columns(),
                endgame == null
                        ? String.format(Locale.ROOT, "Undrawn edges: %,d.", board.undrawnCount())
                        : counts(endgame.census()),
                valuation.margin(),
                bestEdge == Edges.NONE ? "Every edge is drawn." : "Best edge: " + name.apply(bestEdge) + ".");
    }

    public String whole() {
        StringBuilder text = new StringBuilder(summary());
        if (Math.max(board.rows(), board.columns()) <= MAX_SIDE_DRAWN) {
            text.append('\n').append(new BoardDiagram(board, valuation).text());
        }
        if (endgame != null && bestEdge != Edges.NONE) {
            listOpenings(endgame, text);
        }
        String play = play();
        return text + (play.isEmpty() ? "" : "\n" + play);
    }

    /** Returns a line of best play. Single edges mean little without a picture, so a large board shows none. */
    public String play() {
        StringBuilder text = new StringBuilder();
        if (endgame != null && bestEdge != Edges.NONE) {
            listTurns(endgame, text);
        } else if (bestEdge != Edges.NONE && BoardDrawing.fits(board)) {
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
        Iterator<Move> moves = Replay.of(board, valuation).iterator();
        for (int listed = 0; listed < MAX_MOVES_LISTED && moves.hasNext(); listed++) {
            Move move = moves.next();
            margin += move.byFirstPlayer() ? move.boxes() : -move.boxes();
            text.append(String.format(
                    Locale.ROOT,
                    "  %4d  %s draws %s%s\n",
                    margin,
                    move.byFirstPlayer() ? "first" : "second",
                    briefName.apply(move.edge()),
                    move.boxes() == 0 ? "" : " and takes " + move.boxes()));
        }
        if (moves.hasNext()) {
            text.append(String.format(
                    Locale.ROOT,
                    "  %4d  after the remaining edges (%,d)\n",
                    valuation.margin(),
                    board.undrawnCount() - MAX_MOVES_LISTED));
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
                    Locale.ROOT, "  %-8s %-12s %4d%s\n", labels, opening.opened(), opening.margin(), best));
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
                    Lettering.label(turn.letter()),
                    turn.opened(),
                    turn.firstPlayerOpens() ? "second" : "first",
                    reply(turn, left == 0)));
        }
        if (left > 0) {
            text.append(String.format(
                    Locale.ROOT, "  %4d  after the remaining components (%,d)\n", valuation.margin(), left));
        }
    }

    private static String reply(Turn turn, boolean isLast) {
        int length = turn.opened().length();
        if (turn.handedBack() > 0) {
            return "takes " + (length - turn.handedBack()) + ", hands back " + turn.handedBack() + " and keeps control";
        }
        if (isLast) {
            return "takes " + length + " and the game ends";
        }
        return "takes " + length + (length <= Payoff.CHAIN_SACRIFICE ? " and must open next" : " and gives up control");
    }
}
