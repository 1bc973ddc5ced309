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

    /** Four times what a worker's modest blocks, positions and answers can take. */
    private static final int HEAP_FOR_A_WORKER = 40 << 20;

    /** Blocks stay this small until an input proves long, since each larger one must be allocated. */
    private static final int MODEST_BLOCK = 1 << 18;

    /** Just short of a size at which the collector would give an array two of its regions. */
    private static final int LARGEST_BLOCK = (1 << 20) - 1024;

    private static final int LONG_INPUT = 96 << 20;

    static final Sizes USUAL = usual(workersThatFit());

    /** Returns the most bytes in a block that follows so many. */
    int blockAfter(long bytes) {
        return bytes < LONG_INPUT ? Math.min(block, MODEST_BLOCK) : block;
    }

    private static Sizes usual(int workers) {
        long blocksThatFit = Runtime.getRuntime().maxMemory() / HEAP_FOR_A_WORKER / (workers + 1);
        return new Sizes(blocksThatFit >= 4 ? LARGEST_BLOCK : MODEST_BLOCK, 1 << 28, 4 << 20, workers);
    }

    private static int workersThatFit() {
        Runtime runtime = Runtime.getRuntime();
        int spareCores = Math.min(runtime.availableProcessors() - 1, MAX_WORKERS);
        return (int) Math.min(spareCores, runtime.maxMemory() / HEAP_FOR_A_WORKER);
    }
}
