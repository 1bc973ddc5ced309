package dev.gridgames.dots.board;

/** The margin of each undrawn edge, in the order of the input. The edges themselves are read from the board's bits. */
public final class EdgeMargins {
    private final Edges board;
    private final int[] margins;

    /** For each word, the number of undrawn edges in the words before it. */
    private final int[] before;

    public EdgeMargins(Edges board, Valuation valuation) {
        this.board = board;
        this.margins = new int[board.undrawnCount()];
        this.before = new int[board.words().length];
        for (int word = 1; word < before.length; word++) {
            before[word] = before[word - 1] + Long.bitCount(board.word(word - 1));
        }
        valuation.forEachEdge((edge, margin) ->
                margins[before[edge >>> 6] + Long.bitCount(board.word(edge >>> 6) & ((1L << edge) - 1))] = margin);
    }

    public int size() {
        return margins.length;
    }

    public int margin(int index) {
        return margins[index];
    }

    public int edge(int index) {
        int word = 0;
        for (int step = Integer.highestOneBit(before.length); step > 0; step >>>= 1) {
            word += word + step < before.length && before[word + step] <= index ? step : 0;
        }
        long bits = board.word(word);
        for (int skipped = before[word]; skipped < index; skipped++) {
            bits &= bits - 1;
        }
        return (word << 6) + Long.numberOfTrailingZeros(bits);
    }
}
