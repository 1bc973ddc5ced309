package dev.gridgames.dots.search;

/**
 * How well each move has done lately, for each side: a running mean of its outcomes, in which a large search weighs
 * more. A move is known by its link's length and the innermost of the root's links in it. The threads share it with no
 * locks, since it changes only the order of the moves.
 */
final class History {
    private static final int LENGTHS = Link.LONG + 1;
    private static final int FRACTION_BITS = 6;

    /** Smaller searches say little, and are so many that the threads would fight over the array. */
    private static final int MIN_NODES = 16;

    private static final int COST_OF_SUCCESS = -310;
    private static final int COST_OF_FAILURE = 490;

    /** An outcome's weight is the square of its search's logarithm, over two to this power. */
    private static final int WEIGHT_SHIFT = 13;

    private final short[] means = new short[2 * LENGTHS * (Long.SIZE + 1)];

    /** Returns what to add to a move's cost. */
    int cost(Graph graph, int move, int side) {
        return means[slot(graph, move, side)] >> FRACTION_BITS;
    }

    void learn(Graph graph, int move, int side, boolean reachedTarget, long nodes) {
        if (nodes >= MIN_NODES) {
            int slot = slot(graph, move, side);
            int size = Math.min(Integer.SIZE, Long.SIZE + 1 - Long.numberOfLeadingZeros(nodes));
            int outcome = (reachedTarget ? COST_OF_SUCCESS : COST_OF_FAILURE) << FRACTION_BITS;
            means[slot] += (short) (((outcome - means[slot]) * size * size) >> WEIGHT_SHIFT);
        }
    }

    private static int slot(Graph graph, int move, int side) {
        return (2 * Long.numberOfTrailingZeros(graph.linkParts[move]) + side) * LENGTHS
                + Link.capped(graph.links[move]);
    }
}
