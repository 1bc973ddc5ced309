package dev.gridgames.dots;

import dev.gridgames.Explanation;
import dev.gridgames.Picture;
import dev.gridgames.dots.endgame.Census;
import dev.gridgames.dots.endgame.ClosedForm;
import dev.gridgames.dots.endgame.Lengths;
import dev.gridgames.dots.explain.BoardDrawing;
import dev.gridgames.dots.explain.BoardText;
import dev.gridgames.dots.explain.Lettering;
import dev.gridgames.dots.explain.Tracer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Best play in an endgame. Components are lettered from A: chains, then loops, each shortest first. */
public final class DotsExplanation implements Explanation {
    private final Board board;
    private final Census census;
    private final Components components;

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

    DotsExplanation(Board board) {
        this.board = board;
        this.census = Census.of(board);
        this.components = Components.of(board);
    }

    /** Returns the margin of the player to move. */
    public int margin() {
        return ClosedForm.margin(census);
    }

    /** Returns the margin of each distinct opening: chains, then loops, each shortest first. */
    public List<Opening> openings() {
        List<Opening> openings = new ArrayList<>();
        for (boolean loop : new boolean[] {false, true}) {
            Lengths lengths = loop ? components.loops() : components.chains();
            for (int group = 0; group < lengths.groups(); group++) {
                Component component = new Component(loop, lengths.length(group));
                openings.add(new Opening(component, lengths.count(group), marginForOpening(component, census)));
            }
        }
        return openings;
    }

    /** Returns the edge that opens the first of the {@link #turns}, or nothing if every edge is drawn. */
    public Optional<Edge> bestEdge() {
        if (census.boxes() == 0) {
            return Optional.empty();
        }
        Component best = new BestPlay().next().component();
        return new Tracer(board, box -> {})
                .find(trace -> trace.component().equals(best))
                .map(Tracer.Trace::opening);
    }

    /** Returns best play to the end of the game, worked out as it is read. The gains add up to the margin. */
    public Stream<Turn> turns() {
        BestPlay play = new BestPlay();
        return census.boxes() == 0
                ? Stream.empty()
                : Stream.iterate(play.next(), previous -> play.next()).limit((long) census.chains() + census.loops());
    }

    @Override
    public String text() {
        return new BoardText(board, this).whole();
    }

    @Override
    public Picture picture() {
        Picture caption = Picture.caption(new BoardText(board, this).summary());
        return BoardDrawing.fits(board)
                ? Picture.stack(List.of(new BoardDrawing(board).lettered(bestEdge()), caption))
                : Picture.stack(List.of(caption, Picture.caption("The board is too large to draw.")));
    }

    private static int marginForOpening(Component component, Census census) {
        return component.payoff(ClosedForm.margin(census.without(component)));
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
            return group == lengths.groups() ? Integer.MIN_VALUE : marginForOpening(shortest(), census);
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

    private final class BestPlay {
        private final Queue chains = new Queue(components.chains(), false, 0);
        private final Queue loops = new Queue(components.loops(), true, census.chains());
        private Census left = census;
        private boolean firstPlayerOpens = true;

        Turn next() {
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
