package dev.gridgames.dots.search;

import dev.gridgames.RefusedException;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Edges;
import dev.gridgames.dots.board.Offer;
import dev.gridgames.dots.board.Payoff;
import dev.gridgames.dots.board.Walker;
import dev.gridgames.dots.board.Walker.Walk;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * A board reduced to what the search needs.
 *
 * @param offer the boxes that the mover can capture
 * @param rest what is left once they are all taken
 * @param completed for each undrawn edge, the boxes that drawing it completes
 */
public record Reduction(
        Offer offer,
        Graph rest,
        @SuppressWarnings("ArrayRecordComponent") int[] completed) {
    private static final int MAX_LINKS = 64;

    /**
     * Lays the undrawn edges out on a blank board and walks them all, which leaves it blank again. So the time does not
     * depend on the board's size. Junctions are numbered in the order in which the edges lead to them.
     */
    public static Reduction of(int[] edges, Edges blank, Clock clock) {
        for (int edge : edges) {
            blank.erase(edge);
        }
        int[] completed = new int[edges.length];
        for (int index = 0; index < edges.length; index++) {
            completed[index] = blank.completedBy(edges[index]);
        }
        Walker walker = new Walker(blank, clock);
        Offer offer = new Captures(blank).takeAll(edges, walker);
        return new Reduction(offer, new Links(blank).followAll(edges, walker), completed);
    }

    /** The captured boxes form trees, taken from their leaves. A long enough branch can be handed back. */
    private static final class Captures extends Walker.Visitor {
        private final Edges board;
        private final Map<Integer, Integer> longestBranch = new HashMap<>();
        private int fours;

        Captures(Edges board) {
            this.board = board;
        }

        Offer takeAll(int[] edges, Walker walker) {
            int taken = 0;
            for (int edge : edges) {
                if (!board.isDrawn(edge) && board.completedBy(edge) > 0) {
                    int after = board.boxAfter(edge);
                    Walk walk = walker.walk(edge, board.degree(after) == 1 ? board.boxBefore(edge) : after, this);
                    taken += 1 + walk.boxes() + (stays(walk.end()) ? 0 : 1);
                }
            }
            int twos = 0;
            for (Map.Entry<Integer, Integer> branch : longestBranch.entrySet()) {
                twos += stays(branch.getKey()) && branch.getValue() >= Payoff.CHAIN_SACRIFICE ? 1 : 0;
            }
            return new Offer(taken, twos, fours);
        }

        @Override
        public boolean enters(int edge, int box) {
            int branch = longestBranch.getOrDefault(board.across(edge, box), 0) + 1;
            int other = longestBranch.getOrDefault(box, 0);
            fours += branch + 1 + other >= Payoff.LOOP_SACRIFICE ? 1 : 0;
            longestBranch.put(box, Math.max(other, branch));
            return true;
        }

        private boolean stays(int box) {
            return box == Edges.OUTSIDE || board.degree(box) > 0;
        }
    }

    private static final class Links extends Walker.Visitor {
        private final Edges board;

        /** A junction must be numbered by the time it loses its first edge, since it may then look like a chain. */
        private final Map<Integer, Integer> junctions = new HashMap<>();

        Links(Edges board) {
            this.board = board;
        }

        Graph followAll(int[] edges, Walker walker) {
            int[] links = new int[edges.length];
            int count = 0;
            int atJunctions = 0;
            for (int edge : edges) {
                if (!board.isDrawn(edge)) {
                    numberIf(board.boxAfter(edge), 3);
                    numberIf(board.boxBefore(edge), 3);
                    Walk one = walker.walk(edge, board.boxAfter(edge), this);
                    int link = Link.of(Link.LOOP, Link.LOOP, one.boxes() + 1);
                    if (number(one.end()) != Link.LOOP) {
                        Walk other = walker.walk(edge, board.boxBefore(edge), this);
                        link = Link.of(number(one.end()), number(other.end()), one.boxes() + other.boxes());
                        atJunctions += one.end() != Edges.OUTSIDE || other.end() != Edges.OUTSIDE ? 1 : 0;
                    }
                    links[count++] = link;
                }
            }
            RefusedException.requireAtMost(MAX_LINKS, atJunctions, "links at junctions");
            return Graph.of(Arrays.copyOf(links, count), junctions.size());
        }

        @Override
        public boolean enters(int edge, int box) {
            numberIf(box, 2);
            return !junctions.containsKey(box);
        }

        private void numberIf(int box, int leastDegree) {
            if (board.degree(box) >= leastDegree) {
                junctions.putIfAbsent(box, Link.FIRST_JUNCTION + junctions.size());
            }
        }

        private int number(int end) {
            return end == Edges.OUTSIDE ? Link.GROUND : junctions.getOrDefault(end, Link.LOOP);
        }
    }
}
