package dev.gridgames.dots.search;

/**
 * Hashes a graph to 128 bits, so that graphs which differ only in the numbering of their junctions mostly share a key.
 *
 * <p>Each junction gets a label from its surroundings, and no two get the same one. The labelled links then describe
 * the graph in full, and the key is the sum of their hashes. A poor choice of labels can give one graph two keys, which
 * costs time, but it cannot give two graphs one key.
 *
 * <p>The key counts a long link as {@link Link#LONG} boxes, so that graphs which differ only in such lengths can share
 * their bounds. The {@link #excess} holds the rest. What does not fit there is hashed into the key after all.
 */
public final class GraphKey {
    private static final int LABEL_BITS = 10;
    private static final int LABEL_FIELD = LABEL_BITS + 1;
    private static final int BOXES_FIELD = 9;
    private static final int BOXES_MASK = (1 << BOXES_FIELD) - 1;
    private static final int EXCESS_LINKS = 4;
    private static final int EXCESS_BITS = 4;
    private static final int MAX_EXCESS = (1 << EXCESS_BITS) - 1;
    private static final int ENDS = Long.SIZE;

    long first;
    long second;

    /** For the first four long links in the order of their labels, their boxes beyond the third, four bits each. */
    int excess;

    /** Returns the boxes by which the long links of one {@link #excess} fall short of those of another. */
    static int lacking(int excess, int other) {
        int boxes = 0;
        for (int shift = 0; shift < EXCESS_LINKS * EXCESS_BITS; shift += EXCESS_BITS) {
            boxes += Math.max(0, ((other >>> shift) & MAX_EXCESS) - ((excess >>> shift) & MAX_EXCESS));
        }
        return boxes;
    }

    /** Holds the scratch space for making keys. */
    static final class Hasher {
        private final int[] longLinks;

        private final int[] labels = new int[ENDS];
        private final int[] wider = new int[ENDS];
        private final int[] widest = new int[ENDS];

        /** For each label, the last key to use it. */
        private final long[] usedBy = new long[Link.FIRST_JUNCTION + (1 << LABEL_BITS) + ENDS];

        private long keys;

        Hasher(int links) {
            longLinks = new int[links];
            labels[Link.GROUND] = Link.GROUND;
            labels[Link.LOOP] = Link.LOOP;
        }

        void hash(Graph graph, GraphKey key) {
            // Only junctions that look alike are worth a look further out, and only while that tells more of them
            // apart.
            // Two that look alike can swap places.
            int clashes = label(graph.junctions, graph.profiles);
            if (clashes > 0 && Long.bitCount(graph.junctions) > 2) {
                int later = label(graph.junctions, widen(graph, graph.profiles, wider));
                if (later > 0 && later < clashes) {
                    label(graph.junctions, widen(graph, wider, widest));
                }
            }
            long firstSum = 0;
            long secondSum = 0;
            int count = 0;
            for (int index = 0, link; (link = graph.links[index]) != Link.NONE; index++) {
                int one = labels[Link.low(link)];
                int other = labels[Link.high(link)];
                int ends = ((Math.max(one, other) << LABEL_FIELD) | Math.min(one, other)) << BOXES_FIELD;
                long hash = Link.mix(ends | Link.capped(link));
                firstSum += hash;
                secondSum += scramble(hash);
                longLinks[count] = ends | Link.boxes(link);
                count += Link.isLong(link);
            }
            int excess = 0;
            for (int place = 0; count > 0; place++) {
                int link = longLinks[--count];
                for (int other = 0; other != count && place < EXCESS_LINKS; other++) {
                    int rival = longLinks[other];
                    longLinks[other] = Math.max(rival, link);
                    link = Math.min(rival, link);
                }
                int beyond = (link & BOXES_MASK) - Link.LONG;
                if (place < EXCESS_LINKS && beyond <= MAX_EXCESS) {
                    excess |= beyond << (EXCESS_BITS * place);
                } else {
                    // The complement keeps this apart from the hash of any link.
                    long hash = Link.mix(~link);
                    firstSum += hash;
                    secondSum += scramble(hash);
                }
            }
            key.first = firstSum;
            key.second = secondSum;
            key.excess = excess;
        }

        /** Labels the junctions by the top bits of their hashes, and returns how often those clashed. */
        private int label(long junctions, int[] hashes) {
            long key = ++keys;
            int clashes = 0;
            for (long rest = junctions; rest != 0; rest &= rest - 1) {
                int junction = Long.numberOfTrailingZeros(rest);
                int label = Link.FIRST_JUNCTION + (hashes[junction] >>> (Integer.SIZE - LABEL_BITS));
                while (usedBy[label] == key) {
                    label++;
                    clashes++;
                }
                usedBy[label] = key;
                labels[junction] = label;
            }
            return clashes;
        }

        /** Mixes into the hash of each junction those of its neighbours, and returns the result. */
        private static int[] widen(Graph graph, int[] hashes, int[] wider) {
            System.arraycopy(hashes, 0, wider, 0, graph.profiles.length);
            for (int index = 0, link; (link = graph.links[index]) != Link.NONE; index++) {
                int low = Link.low(link);
                int high = Link.high(link);
                int weight = (2 * Link.capped(link) + 3) * Math.min(low, 1);
                wider[low] += weight * Integer.rotateLeft(hashes[high], 13);
                wider[high] += weight * Integer.rotateLeft(hashes[low], 13);
            }
            return wider;
        }

        /** Folds the two halves of a 128-bit product, so that every bit of the result depends on every bit given. */
        private static long scramble(long value) {
            long odd = 0x9FB21C651E98DF25L;
            return Math.multiplyHigh(value, odd) ^ (value * odd);
        }
    }
}
