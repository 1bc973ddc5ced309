package dev.gridgames.dots;

import dev.gridgames.dots.DotsExplanation.Turn;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.board.Payoff;
import dev.gridgames.dots.board.Walker;
import dev.gridgames.dots.endgame.Paths;
import dev.gridgames.dots.endgame.Paths.Path;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Best play on a board with no junction, an edge at a time, in linear time. A path's edges are drawn in the order of
 * its walk. To hand its last boxes back, or to open a 2-chain in its middle, two neighbouring edges swap places.
 */
final class PathLine extends Walker.Visitor implements IntSupplier {
    private final Clock clock;
    private final Paths paths;
    private final Walker walker;
    private final int firstSacrifice;
    private final Map<Component, Queue<Path>> unopened = new HashMap<>();
    private @Nullable Iterator<Turn> turns;

    /** The edges of the turn in hand, of which so many are played. */
    private final IntArrayList edges = new IntArrayList();

    private int played;

    /** A walk that was stopped half way cannot be taken up again. */
    private @Nullable RuntimeException failure;

    /** The mover hands back {@code firstSacrifice} of the boxes on offer. */
    PathLine(Edges board, int firstSacrifice, Clock clock) {
        this.clock = clock;
        this.paths = new Paths(board, clock);
        this.walker = new Walker(board.copy(), clock);
        this.firstSacrifice = firstSacrifice;
    }

    @Override
    public int getAsInt() {
        if (failure != null) {
            throw failure;
        }
        try {
            clock.check();
            if (played == edges.size()) {
                edges.clear();
                played = 0;
                takeOffer();
                if (edges.isEmpty()) {
                    playTurn();
                }
            }
            clock.pause();
            return edges.isEmpty() ? Edges.NONE : edges.getInt(played++);
        } catch (RuntimeException stopped) {
            failure = stopped;
            throw stopped;
        }
    }

    @Override
    public boolean enters(int edge, int box) {
        return edges.add(edge);
    }

    private void takeOffer() {
        int keptEnd = 0;
        for (Path path; (path = paths.nextOpened()) != null; ) {
            walker.walk(path.first(), path.into(), this);
            keptEnd = firstSacrifice > 0 && path.offer().sacrifice() == firstSacrifice ? edges.size() : keptEnd;
        }
        if (keptEnd > 0) {
            // The boxes to hand back wait until all the others are taken.
            int keptStart = keptEnd - edgesOf(firstSacrifice);
            edges.addAll(new IntArrayList(edges.subList(keptStart, keptEnd)));
            edges.removeElements(keptStart, keptEnd);
            swap(edges.size() - edgesOf(firstSacrifice));
        }
    }

    private void playTurn() {
        if (turns == null) {
            turns = new EndgamePlay(paths.left()).turns(clock).iterator();
            for (Path path; (path = paths.next()) != null; ) {
                unopened.computeIfAbsent(new Component(path.loop(), path.length()), shape -> new ArrayDeque<>())
                        .add(path);
            }
        }
        if (turns.hasNext()) {
            Turn turn = turns.next();
            Path path = Objects.requireNonNull(unopened.get(turn.component())).remove();
            walker.walk(path.first(), path.into(), this);
            if (turn.handedBack() > 0) {
                swap(edges.size() - edgesOf(turn.handedBack()));
            } else if (turn.component().length() == 2) {
                swap(0);
            }
        }
    }

    /** A chain's last two boxes have two edges left, and a loop's last four have three. */
    private static int edgesOf(int sacrifice) {
        return sacrifice == Payoff.CHAIN_SACRIFICE ? 2 : 3;
    }

    private void swap(int index) {
        edges.set(index, edges.set(index + 1, edges.getInt(index)));
    }
}
