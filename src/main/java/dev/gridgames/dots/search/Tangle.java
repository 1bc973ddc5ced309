package dev.gridgames.dots.search;

import dev.gridgames.dots.Edge;
import dev.gridgames.dots.search.Coins.Captured;
import java.util.Optional;
import java.util.function.Consumer;

/** A board with junctions. Each question becomes a few tests, "is this graph's margin at least so much?". */
final class Tangle extends Player {
    /** Tests near the margin cost the most, so a guess moves by the least step this many times before it strides. */
    private static final int SHORT_STEPS = 4;

    private final Coins coins;
    private final Captured captured;
    private final Engine engine;

    /** Whether this is the board that the user asked about, whose bounds are the ones to report. */
    private final boolean isRoot;

    // The bounds proved on the margin of the graph that the captures leave.
    private int restAtLeast;
    private int restAtMost;

    Tangle(Coins coins, Engine engine) {
        this(coins, engine, true);
    }

    private Tangle(Coins coins, Engine engine, boolean isRoot) {
        this.coins = coins;
        this.captured = coins.capture();
        this.engine = engine;
        this.isRoot = isRoot;
        restAtMost = captured.rest().boxes();
        restAtLeast = -restAtMost;
        report();
    }

    @Override
    public int margin() {
        // A margin has the parity of the boxes, so the least step is 2.
        int target = captured.rest().boxes() & 1;
        for (int tests = 0; restAtLeast < restAtMost; tests++) {
            int stride = tests < SHORT_STEPS ? 0 : (restAtMost - restAtLeast) / 4 * 2;
            target = restReaches(target) ? restAtLeast + 2 + stride : restAtMost - stride;
        }
        return captured.offer().margin(restAtLeast);
    }

    @Override
    public Optional<Edge> bestEdge() {
        int margin = margin();
        for (Edge edge : coins.undrawnCapturesFirst()) {
            int boxes = completedBy(edge);
            Tangle after = after(edge);
            if (boxes > 0 ? after.reaches(margin - boxes) : !after.reaches(2 - margin)) {
                return Optional.of(edge);
            }
        }
        return Optional.empty();
    }

    @Override
    public void forEachEdge(Consumer<EdgeMargin> action) {
        margin();
        for (Edge edge : coins.undrawnCapturesFirst()) {
            int boxes = completedBy(edge);
            int rest = after(edge).margin();
            action.accept(new EdgeMargin(edge, boxes > 0 ? boxes + rest : -rest));
        }
    }

    @Override
    int completedBy(Edge edge) {
        return coins.completedBy(edge);
    }

    @Override
    Tangle after(Edge edge) {
        return new Tangle(coins.draw(edge), engine, false);
    }

    /** The mover reaches a target by taking every box on offer, or by handing some back. */
    private boolean reaches(int target) {
        Offer offer = captured.offer();
        return restReaches(target - offer.boxes())
                || (offer.sacrifice() > 0 && !restReaches(offer.boxes() - 2 * offer.sacrifice() - target + 2));
    }

    private boolean restReaches(int target) {
        if (target > restAtLeast && target <= restAtMost) {
            int bound = engine.test(captured.rest(), target);
            if (bound >= target) {
                restAtLeast = bound;
            } else {
                restAtMost = bound;
            }
            report();
        }
        return restAtLeast >= target;
    }

    private void report() {
        if (isRoot) {
            int atLeast = Integer.MAX_VALUE;
            int atMost = Integer.MIN_VALUE;
            for (int rest = restAtLeast; rest <= restAtMost; rest += 2) {
                atLeast = Math.min(atLeast, captured.offer().margin(rest));
                atMost = Math.max(atMost, captured.offer().margin(rest));
            }
            engine.proved(atLeast, atMost);
        }
    }
}
