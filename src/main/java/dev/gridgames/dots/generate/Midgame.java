package dev.gridgames.dots.generate;

import dev.gridgames.bits.Bits;
import dev.gridgames.dots.board.Clock;
import dev.gridgames.dots.board.Edges;
import java.util.random.RandomGenerator;

/**
 * Random safe play from the empty board, until a third of the edges are drawn. An edge is safe if it gives no box its
 * third side. Play cannot stall sooner: once no edge is safe, each box with two sides accounts for at most two undrawn
 * edges and at least one drawn one. A large board is played one tile after another, so that it stays in the cache.
 */
public final class Midgame {
    private static final int TILE = 256;

    private final int rows;
    private final int columns;
    private final int stride;
    private final int verticals;
    private final long[] words;

    /** The edges still to be drawn, in thirds. What a tile cannot draw passes to the next. */
    private int thirdsOwed;

    /** Starts from the empty board. */
    public Midgame(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
        this.stride = Edges.stride(columns);
        this.verticals = (rows + 1) * stride;
        this.words = new long[Edges.wordCount(rows, columns)];
        for (int row = 0; row <= 2 * rows; row++) {
            Bits.flip(words, row * stride, 0, row <= rows ? columns : columns + 1);
        }
    }

    public Midgame play(RandomGenerator random) {
        Clock clock = Clock.untimed();
        int[] edges = new int[2 * Math.min(rows + 1, TILE) * Math.min(columns + 1, TILE)];
        for (int top = 0; top <= rows; top += TILE) {
            for (int left = 0; left <= columns; left += TILE) {
                int count = listEdges(top, left, edges);
                clock.tick(count);
                for (thirdsOwed += count; thirdsOwed >= 3 && count > 0; ) {
                    int pick = random.nextInt(count);
                    int dot = edges[pick] / 2;
                    drawIfSafe(top + dot / TILE, left + dot % TILE, edges[pick] % 2 == 0);
                    edges[pick] = edges[--count];
                }
            }
        }
        return this;
    }

    /** Returns the words of the board's {@link Edges}. */
    public long[] words() {
        return words;
    }

    /** Lists the edges that run right (even numbers) or down (odd numbers) from a tile's dots. */
    private int listEdges(int top, int left, int[] edges) {
        int count = 0;
        for (int row = top; row <= Math.min(rows, top + TILE - 1); row++) {
            for (int column = left; column <= Math.min(columns, left + TILE - 1); column++) {
                int dot = (row - top) * TILE + column - left;
                if (column < columns) {
                    edges[count++] = 2 * dot;
                }
                if (row < rows) {
                    edges[count++] = 2 * dot + 1;
                }
            }
        }
        return count;
    }

    private void drawIfSafe(int row, int column, boolean horizontal) {
        if (takesASide(row, column) && (horizontal ? takesASide(row - 1, column) : takesASide(row, column - 1))) {
            Bits.flip(words, (horizontal ? 0 : verticals) + row * stride, column);
            thirdsOwed -= 3;
        }
    }

    private boolean takesASide(int row, int column) {
        if (row < 0 || row == rows || column < 0 || column == columns) {
            return true;
        }
        int top = row * stride;
        int left = verticals + top;
        return undrawn(top, column) + undrawn(top + stride, column) + undrawn(left, column) + undrawn(left, column + 1)
                > 2;
    }

    private int undrawn(int rowStart, int column) {
        return Bits.get(words, rowStart, column) ? 1 : 0;
    }
}
