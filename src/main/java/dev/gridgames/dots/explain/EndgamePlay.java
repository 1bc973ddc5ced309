package dev.gridgames.dots.explain;

import dev.gridgames.dots.Board;
import dev.gridgames.dots.Component;
import dev.gridgames.dots.DotsExplanation.Opening;
import dev.gridgames.dots.DotsExplanation.Turn;
import dev.gridgames.dots.Payoff;
import dev.gridgames.dots.endgame.Census;
import dev.gridgames.dots.endgame.ClosedForm;
import dev.gridgames.dots.endgame.Lengths;
import dev.gridgames.dots.endgame.StrandLengths;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Best play in an endgame, a whole chain or loop at a time. */
public final class EndgamePlay {
    private final Census census;
    private final Lengths chainLengths;
    private final Lengths loopLengths;

    /** Refuses a board that is no endgame. */
    public EndgamePlay(Board board) {
        census = Census.of(board);
        StrandLengths lengths = StrandLengths.of(board);
        chainLengths = lengths.chains();
        loopLengths = lengths.loops();
    }

    public List<Opening> openings() {
        List<Opening> openings = new ArrayList<>();
        for (boolean loop : new boolean[] {false, true}) {
            Lengths lengths = loop ? loopLengths : chainLengths;
            for (int group = 0; group < lengths.groups(); group++) {
                Component component = new Component(loop, lengths.length(group));
                openings.add(
                        new Opening(component, lengths.count(group), ClosedForm.marginForOpening(component, census)));
            }
        }
        return openings;
    }

    public Stream<Turn> turns() {
        long count = (long) census.chains() + census.loops();
        return StreamSupport.stream(Spliterators.spliterator(new BestPlay(), count, Spliterator.ORDERED), false);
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
            return group == lengths.groups() ? Integer.MIN_VALUE : ClosedForm.marginForOpening(shortest(), census);
        }

        /** Drops the shortest, and returns its label. */
        String remove() {
            if (++goneFromGroup == lengths.count(group)) {
                group++;
                goneFromGroup = 0;
            }
            return Lettering.label(letter++);
        }
    }

    private final class BestPlay implements Iterator<Turn> {
        private final Queue chains = new Queue(chainLengths, false, 0);
        private final Queue loops = new Queue(loopLengths, true, census.chains());
        private Census left = census;
        private boolean firstPlayerOpens = true;

        @Override
        public boolean hasNext() {
            return left.boxes() > 0;
        }

        @Override
        public Turn next() {
            Queue best = chains.marginIn(left) >= loops.marginIn(left) ? chains : loops;
            Component component = best.shortest();
            left = left.without(component);
            int rest = ClosedForm.margin(left);
            boolean keepsControl = component.payoff(rest) < Payoff.allTaken(component.length(), rest);
            int sacrifice = component.loop() ? Payoff.LOOP_SACRIFICE : Payoff.CHAIN_SACRIFICE;
            Turn turn = new Turn(best.remove(), component, firstPlayerOpens, keepsControl ? sacrifice : 0);
            firstPlayerOpens ^= !keepsControl;
            return turn;
        }
    }
}
