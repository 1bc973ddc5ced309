/** Exact solvers for Dots and Boxes and Even the Odds. Start from {@code Dots.GAME} or {@code Parity.GAME}. */
@SuppressWarnings("requires-automatic") // fastutil-core has no module descriptor.
module dev.gridgames {
    requires it.unimi.dsi.fastutil.core;
    requires static org.jspecify;

    // Only the command line needs these, and its jar holds them.
    requires static com.google.gson;
    requires static org.apache.commons.cli;
    requires static org.apache.commons.text;

    exports dev.gridgames;
    exports dev.gridgames.dots;
    exports dev.gridgames.parity;
}
