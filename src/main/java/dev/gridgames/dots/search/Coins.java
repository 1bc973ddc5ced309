package dev.gridgames.dots.search;

import dev.gridgames.RefusedException;
import dev.gridgames.dots.Board;
import dev.gridgames.dots.Edge;
import dev.gridgames.dots.Payoff;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A board as strings and coins: each undrawn edge is a string that ties two boxes, or a box and the ground beyond the
 * border. Boxes already won are left out, so nothing here depends on the size of the board. Immutable.
 */
final class Coins {
    /** Every 20x20 board within {@link #MAX_LINKS} has fewer, and the boxes of a graph then fit a {@link Link}. */
    private static final int MAX_EDGES = 500;

    private static final int MAX_LINKS = 64;
    private static final int GROUND = 0;
    private static final int SIDES = 4;

    /** The edges, nearest the centre first. An edge there changes the most, so the search tries it first. */
    private final List<Edge> edges;

    /** The two boxes of string s are at 2s and 2s + 1. Boxes count from 1. */
    private final int[] ends;

    private final int boxes;
    private final BitSet cut;

    /** The boxes on offer, and what is left once they are all taken. */
    record Captured(Offer offer, Graph rest) {}

    private Coins(List<Edge> edges, int[] ends, int boxes, BitSet cut) {
        this.edges = edges;
        this.ends = ends;
        this.boxes = boxes;
        this.cut = cut;
    }

    static Coins of(Board board) {
        RefusedException.requireAtMost(
                MAX_EDGES, board.undrawnEdges(), "undrawn edges on a board where some box has three or four");
        List<Edge> edges = new ArrayList<>(board.undrawn());
        edges.sort((one, other) -> Long.compare(fromCentre(board, one), fromCentre(board, other)));
        Map<Integer, Integer> numbers = new HashMap<>();
        int[] ends = new int[2 * edges.size()];
        for (int end = 0; end < ends.length; end++) {
            Edge edge = edges.get(end / 2);
            int row = edge.row() + end % 2 * edge.side().rowStep();
            int column = edge.column() + end % 2 * edge.side().columnStep();
            if (board.contains(row, column)) {
                Integer known = numbers.putIfAbsent(row * board.columns() + column, numbers.size() + 1);
                ends[end] = known == null ? numbers.size() : known;
            }
        }
        return new Coins(edges, ends, numbers.size(), new BitSet());
    }

    /** Returns the undrawn edges, those that complete a box first. */
    List<Edge> undrawnCapturesFirst() {
        int[] degrees = degrees();
        List<Edge> captures = new ArrayList<>();
        List<Edge> others = new ArrayList<>();
        for (int string = cut.nextClearBit(0); string < edges.size(); string = cut.nextClearBit(string + 1)) {
            (completedBy(string, degrees) > 0 ? captures : others).add(edges.get(string));
        }
        captures.addAll(others);
        return captures;
    }

    int completedBy(Edge edge) {
        return completedBy(edges.indexOf(edge), degrees());
    }

    Coins draw(Edge edge) {
        BitSet after = (BitSet) cut.clone();
        after.set(edges.indexOf(edge));
        return new Coins(edges, ends, boxes, after);
    }

    /** Takes every box on offer, and refuses if the graph that is left is out of reach. */
    Captured capture() {
        Reduction reduction = new Reduction();
        Offer offer = reduction.takeBoxes();
        return new Captured(offer, reduction.followLinks());
    }

    private int completedBy(int string, int[] degrees) {
        return (degrees[ends[2 * string]] == 1 ? 1 : 0) + (degrees[ends[2 * string + 1]] == 1 ? 1 : 0);
    }

    /** Returns the number of strings at each box, and 0 for the ground. */
    private int[] degrees() {
        int[] degrees = new int[boxes + 1];
        for (int end = 0; end < ends.length; end++) {
            degrees[ends[end]] += cut.get(end / 2) ? 0 : 1;
        }
        degrees[GROUND] = 0;
        return degrees;
    }

    private static long fromCentre(Board board, Edge edge) {
        long down = 2L * edge.dotRow() + (edge.isHorizontal() ? 0 : 1) - board.rows();
        long across = 2L * edge.dotColumn() + (edge.isHorizontal() ? 1 : 0) - board.columns();
        return down * down + across * across;
    }

    /** Uses up each string once: to capture a box, or as part of a link. */
    private final class Reduction {
        private static final int NONE = -1;

        private final BitSet used = (BitSet) cut.clone();
        private final int[] degrees = degrees();

        /** The ends of the strings at each box, {@link #SIDES} places a box. */
        private final int[] endsAt = new int[SIDES * (boxes + 1)];

        private final int[] counts = new int[boxes + 1];
        private final int[] junctionNumbers = new int[boxes + 1];
        private int junctions;
        private int boxesInLink;

        Reduction() {
            for (int end = 0; end < ends.length; end++) {
                if (ends[end] != GROUND) {
                    endsAt[SIDES * ends[end] + counts[ends[end]]++] = end;
                }
            }
        }

        /** The captured boxes form trees, taken from their leaves. A long enough branch can be handed back. */
        Offer takeBoxes() {
            int[] longestBranch = new int[boxes + 1];
            int taken = 0;
            int fours = 0;
            for (int start = 1; start <= boxes; start++) {
                for (int box = start; degrees[box] == 1; ) {
                    int next = ends[leave(box)];
                    int branch = longestBranch[box] + 1;
                    fours += branch + 1 + longestBranch[next] >= Payoff.LOOP_SACRIFICE ? 1 : 0;
                    longestBranch[next] = Math.max(longestBranch[next], branch);
                    degrees[box]--;
                    taken += next != GROUND && --degrees[next] == 0 ? 2 : 1;
                    box = next;
                }
            }
            int twos = 0;
            for (int box = GROUND; box <= boxes; box++) {
                boolean stays = box == GROUND || degrees[box] > 0;
                twos += stays && longestBranch[box] >= Payoff.CHAIN_SACRIFICE ? 1 : 0;
            }
            return new Offer(taken, twos, fours);
        }

        Graph followLinks() {
            int[] links = new int[edges.size()];
            int count = 0;
            int atJunctions = 0;
            for (int string = used.nextClearBit(0); string < edges.size(); string = used.nextClearBit(string)) {
                used.set(string);
                boxesInLink = 0;
                int one = follow(2 * string);
                int other = one == NONE ? NONE : follow(2 * string + 1);
                atJunctions += one > GROUND || other > GROUND ? 1 : 0;
                links[count++] = Link.of(number(one), number(other), boxesInLink);
            }
            RefusedException.requireAtMost(MAX_LINKS, atJunctions, "links at junctions");
            return Graph.of(Arrays.copyOf(links, count), junctions);
        }

        /** Walks to a junction or the ground, and returns it. Returns {@link #NONE} after going round a loop. */
        private int follow(int end) {
            int box = ends[end];
            while (degrees[box] == 2) {
                boxesInLink++;
                int next = leave(box);
                if (next == NONE) {
                    return NONE;
                }
                box = ends[next];
            }
            return box;
        }

        /** Uses up a string of a box, and returns its far end. */
        private int leave(int box) {
            for (int place = SIDES * box; place < SIDES * box + counts[box]; place++) {
                if (!used.get(endsAt[place] / 2)) {
                    used.set(endsAt[place] / 2);
                    return endsAt[place] ^ 1;
                }
            }
            return NONE;
        }

        private int number(int box) {
            if (box == NONE || box == GROUND) {
                return box == NONE ? Link.LOOP : Link.GROUND;
            }
            if (junctionNumbers[box] == 0) {
                junctionNumbers[box] = Link.FIRST_JUNCTION + junctions++;
            }
            return junctionNumbers[box];
        }
    }
}
