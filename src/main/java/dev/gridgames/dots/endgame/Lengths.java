package dev.gridgames.dots.endgame;

import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;

/** The lengths of an endgame's chains, or of its loops. Short ones can be millions, so they are only counted. */
public final class Lengths {
    private static final int SHORT = Integer.SIZE;
    private static final int[] NONE = {};

    private final int[] shortCounts;

    /** A bit for each short length that occurs. */
    private int shortLengths;

    private int[] longLengths = NONE;
    private int longCount;
    private int total;

    Lengths(int longest) {
        shortCounts = new int[Math.min(SHORT, longest + 1)];
    }

    /** Returns the number of components. */
    public int total() {
        return total;
    }

    /** Returns one length for each component, shortest first. */
    public int[] sorted() {
        int[] sorted = new int[total];
        int filled = 0;
        for (int rest = shortLengths; rest != 0; rest &= rest - 1) {
            int length = Integer.numberOfTrailingZeros(rest);
            Arrays.fill(sorted, filled, filled + shortCounts[length], length);
            filled += shortCounts[length];
        }
        for (int index = 0; index < longCount; index++) {
            sorted[filled + index] = longLengths[index];
        }
        if (longCount > 1) {
            Arrays.sort(sorted, filled, total);
        }
        return sorted;
    }

    /** Returns how many components there are of each length. */
    public SortedMap<Integer, Integer> counts() {
        SortedMap<Integer, Integer> counts = new TreeMap<>();
        for (int length = 1; length < shortCounts.length; length++) {
            if (shortCounts[length] > 0) {
                counts.put(length, shortCounts[length]);
            }
        }
        for (int index = 0; index < longCount; index++) {
            counts.merge(longLengths[index], 1, Integer::sum);
        }
        return counts;
    }

    void add(int length) {
        if (length < SHORT) {
            addShort(length, 1);
            return;
        }
        if (longCount == longLengths.length) {
            longLengths = Arrays.copyOf(longLengths, 2 * longCount + 8);
        }
        longLengths[longCount++] = length;
        total++;
    }

    void addShort(int length, int count) {
        shortCounts[length] += count;
        shortLengths |= Integer.signum(count) << length;
        total += count;
    }
}
