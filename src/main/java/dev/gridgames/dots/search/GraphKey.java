package dev.gridgames.dots.search;

/**
 * Hashes a graph to 128 bits, so that graphs which differ only in the numbering of their junctions mostly share a key.
 *
 * <p>Each junction gets a label from its surroundings, and no two get the same one. The labelled links then describe
 * the graph in full, and the key is the sum of their hashes. A poor choice of labels can give one graph two keys, which
 * costs time, but it cannot give two graphs one key.
 */
final class GraphKey {
    private static final int LABEL_BITS = 10;
    private static final int LABEL_FIELD = 16;
    private static final int ENDS = Long.SIZE;

    long first;
    long second;

    private final int[] labels = new int[ENDS];
    private final int[] wider = new int[ENDS];
    private final int[] widest = new int[ENDS];

    /** For each label, the last key to use it. */
    private final long[] usedBy = new long[Link.FIRST_JUNCTION + (1 << LABEL_BITS) + ENDS];

    private long keys;

    GraphKey() {
        labels[Link.GROUND] = Link.GROUND;
        labels[Link.LOOP] = Link.LOOP;
    }

    void compute(Graph graph) {
        // Only junctions that look alike are worth a look further out.
        if (!label(graph.junctions, graph.profiles) && !label(graph.junctions, widen(graph, graph.profiles, wider))) {
            label(graph.junctions, widen(graph, wider, widest));
        }
        long firstSum = 0;
        long secondSum = 0;
        for (int index = 0, link; (link = graph.links[index]) != Link.NONE; index++) {
            int one = labels[Link.low(link)];
            int other = labels[Link.high(link)];
            long ends = ((long) Math.max(one, other) << LABEL_FIELD) | Math.min(one, other);
            long hash = Link.mix((ends << LABEL_FIELD) | Link.boxes(link));
            firstSum += hash;
            secondSum += scramble(hash);
        }
        first = firstSum;
        second = secondSum;
    }

    /** Labels the junctions by the top bits of their hashes, and returns whether those told them all apart. */
    private boolean label(long junctions, int[] hashes) {
        long key = ++keys;
        boolean distinct = true;
        for (long rest = junctions; rest != 0; rest &= rest - 1) {
            int junction = Long.numberOfTrailingZeros(rest);
            int label = Link.FIRST_JUNCTION + (hashes[junction] >>> (Integer.SIZE - LABEL_BITS));
            while (usedBy[label] == key) {
                label++;
                distinct = false;
            }
            usedBy[label] = key;
            labels[junction] = label;
        }
        return distinct;
    }

    /** Mixes into the hash of each junction those of its neighbours, and returns the result. */
    private static int[] widen(Graph graph, int[] hashes, int[] wider) {
        System.arraycopy(hashes, 0, wider, 0, graph.profiles.length);
        for (int index = 0, link; (link = graph.links[index]) != Link.NONE; index++) {
            int low = Link.low(link);
            int high = Link.high(link);
            int weight = (2 * Link.boxes(link) + 3) * Math.min(low, 1);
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
