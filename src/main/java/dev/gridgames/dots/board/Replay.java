package dev.gridgames.dots.board;

import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Plays a line of edges by the rules, which say whose move each one is and what it wins. */
public final class Replay implements Iterator<Replay.Move> {
    private final Edges board;
    private final IntSupplier line;
    private int movesLeft;
    private boolean firstPlayerMoves = true;

    public record Move(int edge, boolean byFirstPlayer, int boxes) {}

    private Replay(Edges start, IntSupplier line) {
        this.board = start.copy();
        this.line = line;
        this.movesLeft = start.undrawnCount();
    }

    /** Returns best play to the end of the game, worked out as it is read. */
    public static Stream<Move> of(Edges start, Valuation valuation) {
        Replay replay = new Replay(start, valuation.line());
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(replay, Spliterator.ORDERED), false);
    }

    @Override
    public boolean hasNext() {
        return movesLeft > 0;
    }

    @Override
    public Move next() {
        int edge = line.getAsInt();
        Move move = new Move(edge, firstPlayerMoves, board.completedBy(edge));
        board.draw(edge);
        movesLeft--;
        firstPlayerMoves ^= move.boxes() == 0;
        return move;
    }
}
