package dev.gridgames.dots;

import dev.gridgames.dots.DotsExplanation.Opening;
import dev.gridgames.dots.DotsExplanation.Turn;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.board.Payoff;
import dev.gridgames.dots.endgame.Census;
import dev.gridgames.dots.endgame.Decomposition;
import dev.gridgames.dots.endgame.Endgame;
import dev.gridgames.dots.endgame.Lengths;
import dev.gridgames.dots.explain.Lettering;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Best play in an endgame, a whole chain or loop at a time. */
final class EndgamePlay {
    private final Census census;
    private final Lengths chainLengths;
    private final Lengths loopLengths;

    /** Refuses a board that is no endgame. */
    EndgamePlay(Edges board) {
        census = Endgame.census(board);
        Decomposition lengths = Decomposition.of(board);
        chainLengths = lengths.chains();
        loopLengths = lengths.loops();
    }

    List<Opening> openings() {
        List<Opening> openings = new ArrayList<>();
        for (boolean loop : new boolean[] {false, true}) {
            Lengths lengths = loop ? loopLengths : chainLengths;
            for (int group = 0; group < lengths.groups(); group++) {
                Component component = new Component(loop, lengths.length(group));
                openings.add(new Opening(component, lengths.count(group), component.marginIn(census)));
            }
        }
        return openings;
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
        private final Lengths lengths;
        private final boolean loop;
        private int group;
        private int goneFromGroup;
        private int letter;

        Queue(Lengths lengths, boolean loop, int firstLetter) {
            this.lengths = lengths;
            this.loop = loop;
            this.letter = firstLetter;
        }

        Component shortest() {
            return new Component(loop, lengths.length(group));
        }

        int marginIn(Census census) {
            return group == lengths.groups() ? Integer.MIN_VALUE : shortest().marginIn(census);
        }

        /** Drops the shortest, and returns its letter. */
        int remove() {
            if (++goneFromGroup == lengths.count(group)) {
                group++;
                goneFromGroup = 0;
            }
            return letter++;
        }
    }

    private final class BestPlay implements Iterator<Turn> {
        private final Queue chains = new Queue(chainLengths, false, 0);
        private final Queue loops = new Queue(loopLengths, true, census.chains());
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
