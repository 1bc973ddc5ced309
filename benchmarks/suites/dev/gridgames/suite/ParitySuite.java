package dev.gridgames.suite;

import dev.gridgames.parity.Floor;
import dev.gridgames.parity.Grid;
import dev.gridgames.parity.Parity;
import dev.gridgames.parity.Play;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.openjdk.jmh.infra.Blackhole;

final class ParitySuite extends Suite<Grid, Optional<Play>> {
    ParitySuite() {
        super(
                Parity.GAME,
                Grid.class,
                "floor",
                "makes one bare pass over the grid's words, the least that a scan can cost");
    }

    @Override
    void runYardstick(Grid grid, Blackhole sink) {
        sink.consume(Floor.of(grid));
    }

    @Override
    public void write(Grid grid, long largest, RandomGenerator random, OutputStream text) throws IOException {
        Parity.GAME.write(grid, largest, random, text);
    }
}
