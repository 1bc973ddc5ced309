package dev.gridgames.dots.search;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.Limits;
import dev.gridgames.dots.Board;
import dev.gridgames.dots.Dots;
import dev.gridgames.dots.board.Clock;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class EngineTest {
    @Test
    void theCallerThrowsWhatAnotherThreadOfTheSearchMet() {
        Thread caller = Thread.currentThread();
        Error full = new OutOfMemoryError("planted");
        Engine.Search endless = (worker, root, target) -> {
            while (Thread.currentThread().equals(caller)) {
                worker.countNode();
            }
            throw full;
        };
        Limits limits = Limits.DEFAULT.withThreads(2).withMemory(1 << 16).withTimeLimit(Duration.ofSeconds(10));
        Board board = Dots.GAME.parse("1 1\n0\n0\n00");
        Graph graph = Graph.of(new int[] {Link.of(Link.GROUND, Link.FIRST_JUNCTION, 0)}, 1);
        assertThatThrownBy(() -> new Engine(endless, limits, new Clock(limits, board)).test(graph, 1))
                .isSameAs(full);
    }
}
