package dev.gridgames.dots.explain;

import dev.gridgames.dots.Board;
import dev.gridgames.dots.DotsExplanation;
import dev.gridgames.dots.DotsExplanation.Opening;
import dev.gridgames.dots.DotsExplanation.Turn;
import dev.gridgames.dots.Edge;
import dev.gridgames.dots.Payoff;
import dev.gridgames.dots.Side;
import dev.gridgames.dots.endgame.Census;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Words a {@link DotsExplanation}. */
public final class BoardText {
    private static final int MAX_SIDE_DRAWN = 30;
    private static final int MAX_LISTED = 40;

    private final Board board;
    private final Census census;
    private final DotsExplanation explanation;
    private final Optional<Edge> bestEdge;
    private final StringBuilder text = new StringBuilder();

    public BoardText(Board board, DotsExplanation explanation) {
        this.board = board;
        this.census = Census.of(board);
        this.explanation = explanation;
        this.bestEdge = explanation.bestEdge();
    }

    public String summary() {
        return String.format(
                Locale.ROOT,
                "%dx%d board. Boxes left: %,d. Chains: %,d. Loops: %,d.\nMargin: %d for the player to move (first).\n%s\n",
                board.rows(),
                board.columns(),
                census.boxes(),
                census.chains(),
                census.loops(),
                explanation.margin(),
                bestEdge.map(edge -> "Best edge: " + edge + ".").orElse("Every edge is drawn."));
    }

    public String whole() {
        text.append(summary());
        if (Math.max(board.rows(), board.columns()) <= MAX_SIDE_DRAWN) {
            drawBoard();
        }
        if (bestEdge.isPresent()) {
            listOpenings();
            listTurns();
        }
        return text.toString();
    }

    private void drawBoard() {
        String[] labels = new String[board.rows() * board.columns()];
        Arrays.fill(labels, "");
        List<Lettering.Placed> components = Lettering.of(board);
        for (int index = 0; index < components.size(); index++) {
            for (int box : components.get(index).boxes().toIntArray()) {
                labels[box] = Lettering.label(index);
            }
        }
        text.append('\n');
        drawHorizontals(1, Side.TOP);
        for (int row = 1; row <= board.rows(); row++) {
            StringBuilder line = new StringBuilder("  ").append(stroke(new Edge(row, 1, Side.LEFT)));
            for (int column = 1; column <= board.columns(); column++) {
                line.append((" " + labels[(row - 1) * board.columns() + column - 1] + "  ").substring(0, 3));
                line.append(stroke(new Edge(row, column, Side.RIGHT)));
            }
            text.append(line.toString().stripTrailing()).append('\n');
            drawHorizontals(row, Side.BOTTOM);
        }
        if (bestEdge.isPresent()) {
            text.append("  (* marks the best edge)\n");
        }
    }

    private void drawHorizontals(int row, Side side) {
        text.append("  +");
        for (int column = 1; column <= board.columns(); column++) {
            text.append(stroke(new Edge(row, column, side)).repeat(3)).append('+');
        }
        text.append('\n');
    }

    private String stroke(Edge edge) {
        if (board.isDrawn(edge)) {
            return edge.isHorizontal() ? "-" : "|";
        }
        Edge best = bestEdge.orElseThrow();
        boolean isBest = best.isHorizontal() == edge.isHorizontal()
                && best.dotRow() == edge.dotRow()
                && best.dotColumn() == edge.dotColumn();
        return isBest ? "*" : " ";
    }

    private void listOpenings() {
        text.append("\nMargin of each opening:\n");
        List<Opening> openings = explanation.openings();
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
            String best = opening.margin() == explanation.margin() ? "  best" : "";
            text.append(String.format(
                    Locale.ROOT, "  %-8s %-12s %4d%s\n", labels, opening.component(), opening.margin(), best));
        }
        if (omitted > 0) {
            text.append(String.format(Locale.ROOT, "  ... and %,d longer ones, none better\n", omitted));
        }
    }

    private void listTurns() {
        text.append("\nBest play, with the margin so far:\n");
        int margin = 0;
        long left = (long) census.chains() + census.loops();
        for (Turn turn : explanation.turns().limit(MAX_LISTED).toList()) {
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
                    Locale.ROOT, "  %4d  after the remaining components (%,d)\n", explanation.margin(), left));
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
