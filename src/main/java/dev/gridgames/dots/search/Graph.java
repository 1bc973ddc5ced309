package dev.gridgames.dots.search;

import dev.gridgames.dots.endgame.Census;

/**
 * A position with nothing to capture: junctions, and the {@link Link links} between them. Where they lie on the board
 * no longer matters. A search keeps one graph for each depth, and makes a move by overwriting the next one.
 */
public final class Graph {
    /** What one end of a link adds to its junction's profile, by the link's boxes and whether it leads to the ground. */
    private static final int[] END_PROFILES = new int[2 * (Link.LONG + 1)];

    private static final int INDEX_MASK = 0xFF;
    private static final int DEGREE_BITS = 3;
    private static final int HASH_SHIFT = 7;
    static final int SHAPES = 1 << HASH_SHIFT;
    private static final int DEGREE_MASK = (1 << DEGREE_BITS) - 1;

    static {
        for (int end = 0; end < END_PROFILES.length; end++) {
            END_PROFILES[end] = ((int) Link.mix(end + 1) << HASH_SHIFT) | ((end / 2) << DEGREE_BITS) | 1;
        }
    }

    /** Ends with {@link Link#NONE}. A loop that looks for it is not unrolled, which suits lists as short as these. */
    final int[] links;

    /** For each link, the links of the search's root that it is made of, a bit each. All 0 if the root has over 64. */
    final long[] linkParts;

    /** The links of the root that have not been opened. Given the root, they fix the position. */
    long parts;

    /**
     * For each junction, the sum of a number for each link that ends there, and 0 for the ground:
     *
     * <pre>
     *  31           7 6                      3 2      0
     * +--------------+------------------------+--------+
     * |    a hash    | boxes, up to 3 a link  | degree |
     * +--------------+------------------------+--------+
     * </pre>
     */
    final int[] profiles;

    int size;

    /** One bit for each junction. */
    long junctions;

    private int boxes;

    private int given;

    private Graph(int capacity, int ends) {
        links = new int[capacity + 1];
        linkParts = new long[capacity];
        profiles = new int[ends];
    }

    static Graph of(int[] links, int junctions) {
        Graph graph = new Graph(links.length, Link.FIRST_JUNCTION + junctions);
        graph.junctions = ((1L << junctions) - 1) << Link.FIRST_JUNCTION;
        graph.boxes = junctions;
        for (int index = 0; index < links.length; index++) {
            long part = links.length <= Long.SIZE ? 1L << index : 0;
            graph.boxes += Link.boxes(links[index]);
            graph.parts |= part;
            graph.linkParts[graph.size] = part;
            graph.links[graph.size++] = links[index];
            graph.profile(links[index], endProfile(links[index]));
            graph.cancel(graph.size - 1);
        }
        return graph;
    }

    /** Returns a graph with room for any position that can follow this one. */
    Graph blank() {
        return new Graph(size, profiles.length);
    }

    public int boxes() {
        return boxes;
    }

    /** Returns the number of links. */
    public int size() {
        return size;
    }

    public int link(int index) {
        return links[index];
    }

    /** Returns the boxes that the move which led here gave to the opponent. */
    public int given() {
        return given;
    }

    public boolean isEndgame() {
        return junctions == 0;
    }

    int degree(int junction) {
        return profiles[junction] & DEGREE_MASK;
    }

    /** Returns a junction's degree, and above it the {@link #boxesAround} that are not in one link of so many. */
    int shapeWithout(int junction, int cappedBoxes) {
        return (profiles[junction] - (cappedBoxes << DEGREE_BITS)) & (SHAPES - 1);
    }

    static int shape(int degree, int boxes) {
        return (boxes << DEGREE_BITS) | degree;
    }

    /** Returns the boxes in a junction's links, counting no more than {@link Link#LONG} for each. */
    int boxesAround(int junction) {
        return (profiles[junction] & (SHAPES - 1)) >>> DEGREE_BITS;
    }

    /** Becomes what is left when a link of the parent is opened and every box on offer is taken. */
    public void open(Graph parent, int index) {
        int link = parent.links[index];
        size = parent.size;
        junctions = parent.junctions;
        System.arraycopy(parent.links, 0, links, 0, size + 1);
        System.arraycopy(parent.profiles, 0, profiles, 0, profiles.length);
        System.arraycopy(parent.linkParts, 0, linkParts, 0, size);
        parts = parent.parts ^ linkParts[index];
        remove(index);
        given = Link.boxes(link);
        boxes = parent.boxes - given;
        mend(Link.low(link));
        mend(Link.high(link));
    }

    /** Counts a graph with no junction. */
    public Census census() {
        int loops = 0;
        int ones = 0;
        int twos = 0;
        int threes = 0;
        int fourLoops = 0;
        for (int index = 0, link; (link = links[index]) != Link.NONE; index++) {
            int length = Link.boxes(link);
            loops += Link.isLoop(link);
            // No loop is shorter than four.
            ones += length == 1 ? 1 : 0;
            twos += length == 2 ? 1 : 0;
            threes += length == 3 ? 1 : 0;
            fourLoops += length == 4 ? Link.isLoop(link) : 0;
        }
        return new Census(boxes, size - loops, ones, twos, threes, loops, fourLoops);
    }

    /** A junction that is left with two links joins them into one. With one link, it is captured along with it. */
    private void mend(int junction) {
        if (((junctions >>> junction) & 1) == 0 || degree(junction) > 2) {
            return;
        }
        junctions ^= 1L << junction;
        boolean isCaptured = degree(junction) == 1;
        // The indexes of its one or two links, a byte each.
        int found = 0;
        for (int index = 0, link; (link = links[index]) != Link.NONE; index++) {
            int touches = Link.touches(link, junction);
            found = (found << (Byte.SIZE * touches)) | (index * touches);
        }
        int later = found & INDEX_MASK;
        int first = links[later];
        int far = Link.otherEnd(first, junction);
        if (isCaptured) {
            remove(later);
            given += Link.boxes(first) + 1;
            boxes -= Link.boxes(first) + 1;
            mend(far);
        } else if (far == junction) {
            links[later] = Link.of(Link.LOOP, Link.LOOP, Link.boxes(first) + 1);
        } else {
            int earlier = found >>> Byte.SIZE;
            int second = links[earlier];
            int otherFar = Link.otherEnd(second, junction);
            int joined = Link.of(far, otherFar, Link.boxes(first) + 1 + Link.boxes(second));
            profiles[far] += endProfile(joined) - endProfile(first);
            profiles[otherFar] += endProfile(joined) - endProfile(second);
            profiles[Link.GROUND] = 0;
            links[earlier] = joined;
            linkParts[earlier] |= linkParts[later];
            drop(later);
            cancel(earlier);
        }
    }

    /** Two free chains of one box cancel out, as do two of two boxes: either player answers one with the other. */
    private void cancel(int index) {
        int link = links[index];
        if (Link.high(link) == Link.GROUND && Link.boxes(link) < Link.LONG) {
            for (int other = 0; other < size; other++) {
                if (links[other] == link && other != index) {
                    drop(Math.max(index, other));
                    drop(Math.min(index, other));
                    boxes -= 2 * Link.boxes(link);
                    return;
                }
            }
        }
    }

    private void remove(int index) {
        profile(links[index], -endProfile(links[index]));
        drop(index);
    }

    private void drop(int index) {
        links[index] = links[--size];
        linkParts[index] = linkParts[size];
        links[size] = Link.NONE;
    }

    private void profile(int link, int change) {
        profiles[Link.low(link)] += change;
        profiles[Link.high(link)] += change;
        profiles[Link.GROUND] = 0;
    }

    private static int endProfile(int link) {
        return END_PROFILES[2 * Link.capped(link) + Math.min(Link.low(link), 1)];
    }
}
