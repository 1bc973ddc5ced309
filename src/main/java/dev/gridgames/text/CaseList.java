package dev.gridgames.text;

import java.util.Arrays;

/**
 * Positions, each with the line of its header.
 *
 * @param <P> the position
 */
final class CaseList<P> {
    private Object[] positions = new Object[16];
    private long[] lines = new long[16];
    private int size;

    void add(P position, long line) {
        if (size == lines.length) {
            positions = Arrays.copyOf(positions, 4 * size);
            lines = Arrays.copyOf(lines, 4 * size);
        }
        positions[size] = position;
        lines[size++] = line;
    }

    int size() {
        return size;
    }

    @SuppressWarnings("unchecked") // Only add stores them.
    P position(int index) {
        return (P) positions[index];
    }

    long line(int index) {
        return lines[index];
    }
}
