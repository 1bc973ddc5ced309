package dev.gridgames.bench.run;

import dev.gridgames.bench.data.Numbers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The one runner. Each round gives every unfinished heat a turn, in a new order, so that drift hits all alike. */
public final class Rounds {
    private static final int FORKS_BETWEEN_LOAD_SAMPLES = 12;

    private final Host host;
    private int forks;
    private String progress = "";

    /** Lanes that are forked next to each other, for as long as their question is open. */
    public interface Heat {
        boolean isDone();

        void takeTurn(Rounds rounds) throws IOException;
    }

    Rounds(Host host) {
        this.host = host;
    }

    public void run(List<? extends Heat> heats) throws IOException {
        List<Heat> open = new ArrayList<>(heats);
        for (int round = 1; ; round++) {
            open.removeIf(Heat::isDone);
            if (open.isEmpty()) {
                return;
            }
            Collections.shuffle(open);
            for (int turn = 0; turn < open.size(); turn++) {
                progress =
                        "[round " + round + (open.size() == 1 ? "" : ", " + (turn + 1) + " of " + open.size()) + "] ";
                open.get(turn).takeTurn(this);
            }
        }
    }

    /** Forks each live lane once, in random order. */
    public void fork(List<Lane> lanes) throws IOException {
        List<Lane> order = new ArrayList<>(lanes);
        order.removeIf(lane -> !lane.isLive());
        Collections.shuffle(order);
        for (Lane lane : order) {
            lane.fork();
            System.out.println(progress
                    + lane.row().name()
                    + (lane.isLive()
                            ? " took " + Numbers.time(lane.latest().nanos())
                            : " FAILED: " + lane.row().failure()));
            if (forks++ % FORKS_BETWEEN_LOAD_SAMPLES == 0) {
                host.sampleLoad();
            }
        }
    }
}
