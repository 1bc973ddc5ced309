package dev.gridgames.dots.search;

import dev.gridgames.dots.Payoff;

/** The moves of one graph that are worth a search, most promising first. A move is the index of the link to open. */
final class MoveOrder {
    private static final int INDEX_BITS = 8;
    private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;

    /** Each move under its cost, so that the least number is the next to try. */
    private final int[] moves;

    private int count;

    /** The most that any move left out by its bound can give. */
    int leftOutAtMost;

    MoveOrder(int links) {
        moves = new int[links];
    }

    void list(Graph graph, int target) {
        count = 0;
        int leftOut = -graph.boxes();
        int shortChain = Integer.MAX_VALUE;
        int longChain = Integer.MAX_VALUE;
        int loop = Integer.MAX_VALUE;
        for (int index = 0; index < graph.size; index++) {
            int link = graph.links[index];
            int boxes = Link.boxes(link);
            int high = Link.high(link);
            int atMost = sacrifice(link, boxes) - boxes;
            if (boxes >= Link.LONG && atMost < target) {
                leftOut = Math.max(leftOut, atMost - ((atMost ^ target) & 1));
            } else if (high >= Link.FIRST_JUNCTION) {
                add(graph, index);
            } else if (high == Link.LOOP) {
                loop = Math.min(loop, (boxes << INDEX_BITS) | index);
            } else if (boxes >= Link.LONG) {
                longChain = Math.min(longChain, (boxes << INDEX_BITS) | index);
            } else {
                shortChain = Math.min(shortChain, (boxes << INDEX_BITS) | index);
            }
        }
        addShortest(graph, shortChain);
        addShortest(graph, longChain);
        addShortest(graph, loop);
        leftOutAtMost = leftOut;
    }

    boolean hasNext() {
        return count > 0;
    }

    int next() {
        int least = 0;
        for (int place = 1; place < count; place++) {
            least = moves[place] < moves[least] ? place : least;
        }
        int move = moves[least];
        moves[least] = moves[--count];
        return move & INDEX_MASK;
    }

    /** Returns the boxes that the opponent may hand back after being given so many by the opening of a link. */
    static int sacrifice(int link, int given) {
        return given < Link.LONG ? 0 : Link.low(link) == Link.LOOP ? Payoff.LOOP_SACRIFICE : Payoff.CHAIN_SACRIFICE;
    }

    private void addShortest(Graph graph, int shortest) {
        if (shortest != Integer.MAX_VALUE) {
            add(graph, shortest & INDEX_MASK);
        }
    }

    private void add(Graph graph, int index) {
        int link = graph.links[index];
        int cost = 4 * Link.boxes(link) + end(graph, Link.low(link)) + end(graph, Link.high(link));
        moves[count++] = (cost << INDEX_BITS) | index;
    }

    private static int end(Graph graph, int end) {
        return end < Link.FIRST_JUNCTION ? 3 : graph.degree(end) == 3 ? 0 : 2;
    }
}
