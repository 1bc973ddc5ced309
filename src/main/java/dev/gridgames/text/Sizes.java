package dev.gridgames.text;

/**
 * How an input is divided. Tests make these small, to meet every boundary in a short text.
 *
 * @param block the most bytes in a block: few enough for a core's cache, and enough to hide what is done once a block
 * @param window the most bytes of a file that are mapped at once
 * @param large the bytes from which an input repays a map and workers
 * @param workers the threads that help the caller's with a large input
 */
record Sizes(int block, int window, int large, int workers) {
    /** With more than this, the caller's thread could not keep them busy. */
    private static final int MAX_WORKERS = 7;

    /** Four times what a worker's blocks, positions and answers can take. */
    private static final int HEAP_FOR_A_WORKER = 40 << 20;

    static final Sizes USUAL = new Sizes(1 << 18, 1 << 28, 4 << 20, workersThatFit());

    private static int workersThatFit() {
        Runtime runtime = Runtime.getRuntime();
        int spareCores = Math.min(runtime.availableProcessors() - 1, MAX_WORKERS);
        return (int) Math.min(spareCores, runtime.maxMemory() / HEAP_FOR_A_WORKER);
    }
}
