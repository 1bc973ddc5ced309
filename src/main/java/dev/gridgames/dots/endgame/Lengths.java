package dev.gridgames.dots.endgame;

import java.util.Arrays;

/** The lengths of an endgame's chains, or of its loops, as groups of equal length, shortest first. */
public final class Lengths {
    /** Each group's length, and then its count. On a small board, allocating a second array is a notable cost. */
    private final int[] pairs;

    private int groups;
    private int total;

    private Lengths(int capacity) {
        pairs = new int[2 * capacity];
    }

    public int groups() {
        return groups;
    }

    public int length(int group) {
        return pairs[2 * group];
    }

    public int count(int group) {
        return pairs[2 * group + 1];
    }

    /** Returns the number of components. */
    public int total() {
        return total;
    }

    /** Returns one length for each component, shortest first. */
    public int[] sorted() {
        int[] sorted = new int[total];
        int filled = 0;
        for (int group = 0; group < groups; group++) {
            Arrays.fill(sorted, filled, filled + count(group), length(group));
            filled += count(group);
        }
        return sorted;
    }

    private void append(int length, int count) {
        if (groups == 0 || length(groups - 1) != length) {
            pairs[2 * groups++] = length;
        }
        pairs[2 * groups - 1] += count;
        total += count;
    }

    /** Counts the short lengths, of which there can be millions, and lists the long ones. */
    static final class Builder {
        private final int[] shortCounts;
        private long shortLengths;
        private int[] longLengths = new int[8];
        private int longCount;

        Builder(int longest) {
            shortCounts = new int[Math.min(Long.SIZE, longest + 1)];
        }

        void add(int length, int count) {
            if (length < Long.SIZE) {
                shortCounts[length] += count;
                shortLengths |= (long) Integer.signum(count) << length;
                return;
            }
            for (int added = 0; added < count; added++) {
                if (longCount == longLengths.length) {
                    longLengths = Arrays.copyOf(longLengths, 2 * longCount);
                }
                longLengths[longCount++] = length;
            }
        }

        Lengths build() {
            Lengths built = new Lengths(Long.bitCount(shortLengths) + longCount);
            for (long rest = shortLengths; rest != 0; rest &= rest - 1) {
                int length = Long.numberOfTrailingZeros(rest);
                built.append(length, shortCounts[length]);
            }
            Arrays.sort(longLengths, 0, longCount);
            for (int index = 0; index < longCount; index++) {
                built.append(longLengths[index], 1);
            }
            return built;
        }
    }
}
