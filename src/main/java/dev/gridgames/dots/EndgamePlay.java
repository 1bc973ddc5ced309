package dev.gridgames.dots;

import dev.gridgames.dots.DotsExplanation.Opening;
import dev.gridgames.dots.DotsExplanation.Turn;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.board.Payoff;
import dev.gridgames.dots.endgame.Census;
import dev.gridgames.dots.endgame.Decomposition;
import dev.gridgames.dots.endgame.Endgame;
import dev.gridgames.dots.explain.Lettering;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Best play in an endgame, a whole chain or loop at a time. */
final class EndgamePlay {
    private final Census census;

    // How many components there are of each length.
    private final SortedMap<Integer, Integer> chainCounts;
    private final SortedMap<Integer, Integer> loopCounts;

    /** Refuses a board that is no endgame. */
    EndgamePlay(Edges board) {
        census = Endgame.census(board);
        Decomposition lengths = Decomposition.of(board);
        chainCounts = lengths.chains().counts();
        loopCounts = lengths.loops().counts();
    }

    List<Opening> openings() {
        List<Opening> openings = new ArrayList<>();
        for (boolean loop : new boolean[] {false, true}) {
            for (Map.Entry<Integer, Integer> group : (loop ? loopCounts : chainCounts).entrySet()) {
                Component component = new Component(loop, group.getKey());
                openings.add(new Opening(component, group.getValue(), component.marginIn(census)));
            }
        }
        return List.copyOf(openings);
    }

    /** Returns the turns, each worked out under the clock as it is read. */
    Stream<Turn> turns(Clock clock) {
        long count = (long) census.chains() + census.loops();
        clock.proved(ClosedForm.margin(census), ClosedForm.margin(census));
        return StreamSupport.stream(Spliterators.spliterator(new BestPlay(clock), count, Spliterator.ORDERED), false);
    }

    Census census() {
        return census;
    }

    /** The components of one kind that are still to be played, shortest first. */
    private static final class Queue {
        private final Deque<Map.Entry<Integer, Integer>> groups;
        private final boolean loop;
        private int goneFromGroup;
        private int letter;

        Queue(SortedMap<Integer, Integer> counts, boolean loop, int firstLetter) {
            this.groups = new ArrayDeque<>(counts.entrySet());
            this.loop = loop;
            this.letter = firstLetter;
        }

        Component shortest() {
            return new Component(loop, groups.element().getKey());
        }

        int marginIn(Census census) {
            return groups.isEmpty() ? Integer.MIN_VALUE : shortest().marginIn(census);
        }

        /** Drops the shortest, and returns its letter. */
        int remove() {
            if (++goneFromGroup == groups.element().getValue()) {
                groups.remove();
                goneFromGroup = 0;
            }
            return letter++;
        }
    }

    private final class BestPlay implements Iterator<Turn> {
        private final Queue chains = new Queue(chainCounts, false, 0);
        private final Queue loops = new Queue(loopCounts, true, census.chains());
        private final Clock clock;
        private Census left = census;
        private boolean firstPlayerOpens = true;

        BestPlay(Clock clock) {
            this.clock = clock;
        }

        @Override
        public boolean hasNext() {
            return left.boxes() > 0;
        }

        @Override
        public Turn next() {
            clock.check();
            Queue best = chains.marginIn(left) >= loops.marginIn(left) ? chains : loops;
            Component component = best.shortest();
            int margin = component.marginIn(left);
            left = left.without(component.loop(), component.length());
            boolean keepsControl = margin < Payoff.allTaken(component.length(), ClosedForm.margin(left));
            int sacrifice = component.loop() ? Payoff.LOOP_SACRIFICE : Payoff.CHAIN_SACRIFICE;
            Turn turn =
                    new Turn(Lettering.label(best.remove()), component, firstPlayerOpens, keepsControl ? sacrifice : 0);
            firstPlayerOpens ^= !keepsControl;
            clock.pause();
            return turn;
        }
    }
}
