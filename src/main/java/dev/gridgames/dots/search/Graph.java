package dev.gridgames.dots.search;

import dev.gridgames.dots.endgame.ClosedForm;

/**
 * A position with nothing to capture: junctions, and the {@link Link links} between them. Where they lie on the board
 * no longer matters. A search keeps one graph for each depth, and makes a move by overwriting the next one.
 */
final class Graph {
    /** What one end of a link adds to its junction's profile, by the link's boxes and whether it leads to the ground. */
    private static final int[] END_PROFILES = new int[2 * (Link.MAX_BOXES + 1)];

    private static final int DEGREE_BITS = 3;
    private static final int DEGREE_MASK = (1 << DEGREE_BITS) - 1;

    static {
        for (int end = 0; end < END_PROFILES.length; end++) {
            END_PROFILES[end] = ((int) GraphKey.mix(end + 1) << DEGREE_BITS) | 1;
        }
    }

    final int[] links;

    /** For each junction, a hash of the links that meet there. Its low bits are their number, the degree. */
    final int[] profiles;

    int size;

    /** One bit for each junction. */
    long junctions;

    private int boxes;

    /** The boxes that the move which led here gave to the opponent. */
    int given;

    private Graph(int capacity, int ends) {
        links = new int[capacity];
        profiles = new int[ends];
    }

    static Graph of(int[] links, int junctions) {
        Graph graph = new Graph(links.length, Link.FIRST_JUNCTION + junctions);
        graph.junctions = ((1L << junctions) - 1) << Link.FIRST_JUNCTION;
        graph.boxes = junctions;
        for (int link : links) {
            graph.boxes += Link.boxes(link);
            graph.add(link);
        }
        return graph;
    }

    /** Returns a graph with room for any position that can follow this one. */
    Graph blank() {
        return new Graph(size, profiles.length);
    }

    int boxes() {
        return boxes;
    }

    int degree(int junction) {
        return profiles[junction] & DEGREE_MASK;
    }

    /** Becomes what is left when a link of the parent is opened and every box on offer is taken. */
    void open(Graph parent, int index) {
        int link = parent.links[index];
        size = parent.size;
        junctions = parent.junctions;
        System.arraycopy(parent.links, 0, links, 0, size);
        System.arraycopy(parent.profiles, 0, profiles, 0, profiles.length);
        remove(index);
        given = Link.boxes(link);
        boxes = parent.boxes - given;
        mend(Link.low(link));
        mend(Link.high(link));
    }

    /** Returns the margin of a graph with no junction. */
    int endgameMargin() {
        Tally tally = new Tally();
        for (int index = 0; index < size; index++) {
            tally.add(Link.low(links[index]) == Link.LOOP, Link.boxes(links[index]));
        }
        return ClosedForm.margin(tally.census());
    }

    /** A junction that is left with two links joins them into one. With one link, it is captured along with it. */
    private void mend(int junction) {
        if (((junctions >>> junction) & 1) == 0 || degree(junction) > 2) {
            return;
        }
        junctions ^= 1L << junction;
        boolean isCaptured = degree(junction) == 1;
        int first = removeAt(junction);
        int far = Link.otherEnd(first, junction);
        if (isCaptured) {
            given += Link.boxes(first) + 1;
            boxes -= Link.boxes(first) + 1;
            mend(far);
        } else if (far == junction) {
            add(Link.of(Link.LOOP, Link.LOOP, Link.boxes(first) + 1));
        } else {
            int second = removeAt(junction);
            add(Link.of(far, Link.otherEnd(second, junction), Link.boxes(first) + 1 + Link.boxes(second)));
        }
    }

    private void add(int link) {
        // Two free chains of one box cancel out, as do two of two boxes: either player answers one with the other.
        if (Link.high(link) == Link.GROUND && Link.boxes(link) < Link.LONG) {
            for (int index = 0; index < size; index++) {
                if (links[index] == link) {
                    remove(index);
                    boxes -= 2 * Link.boxes(link);
                    return;
                }
            }
        }
        links[size++] = link;
        profile(link, 1);
    }

    private int removeAt(int junction) {
        int index = 0;
        while (Link.low(links[index]) != junction && Link.high(links[index]) != junction) {
            index++;
        }
        return remove(index);
    }

    private int remove(int index) {
        int link = links[index];
        System.arraycopy(links, index + 1, links, index, --size - index);
        profile(link, -1);
        return link;
    }

    private void profile(int link, int sign) {
        int low = Link.low(link);
        int end = sign * END_PROFILES[2 * Link.boxes(link) + Math.min(low, 1)];
        profiles[low] += end;
        profiles[Link.high(link)] += end;
    }
}
