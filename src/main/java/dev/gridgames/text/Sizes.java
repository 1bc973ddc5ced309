package dev.gridgames.text;

/**
 * How an input is divided. Tests make these small, to meet every boundary in a short text.
 *
 * @param block the most bytes in a block: enough that the JIT need not compile what is done once a block
 * @param window the most bytes of a file that are mapped at once
 * @param large the bytes from which an input repays a map and workers
 * @param workers the threads that help the caller's with a large input
 */
record Sizes(int block, int window, int large, int workers) {
    /** With more than this, the caller's thread could not keep them busy. */
    private static final int MAX_WORKERS = 7;

    /**
     * What is in flight for a thread can take some tens of times its block. So blocks are a fixed share of the heap, and
     * a larger heap always leaves more room for the case in hand.
     */
    private static final int HEAP_FOR_A_BYTE = 512;

    private static final int SMALLEST_BLOCK = 1 << 12;

    /** Blocks stay this small until an input proves long, since each larger one must be allocated. */
    private static final int MODEST_BLOCK = 1 << 18;

    /** Just short of a size at which the collector would give an array one more of its regions. */
    private static final int LARGEST_BLOCK = (4 << 20) - 1024;

    private static final int LONG_INPUT = 96 << 20;

    /** About the length of an answer in JSON. */
    private static final int BYTES_FOR_A_CASE = 256;

    static final Sizes USUAL = usual(Runtime.getRuntime());

    /** Returns the most bytes in a block that follows so many. */
    int blockAfter(long bytes) {
        return bytes < LONG_INPUT ? Math.min(block, MODEST_BLOCK) : block;
    }

    /** Returns the most cases in a batch that goes to a worker, which bounds the answers that wait to be printed. */
    int batch() {
        return block / BYTES_FOR_A_CASE + 1;
    }

    private static Sizes usual(Runtime runtime) {
        int workers = Math.min(runtime.availableProcessors() - 1, MAX_WORKERS);
        long share = runtime.maxMemory() / HEAP_FOR_A_BYTE / (workers + 1);
        return new Sizes((int) Math.max(SMALLEST_BLOCK, Math.min(share, LARGEST_BLOCK)), 1 << 28, 4 << 20, workers);
    }
}
