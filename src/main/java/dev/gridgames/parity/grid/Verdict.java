package dev.gridgames.parity.grid;

import dev.gridgames.Output;
import org.jspecify.annotations.Nullable;

/** What a solver finds: a winning move, or a {@link Loss}. */
public interface Verdict {
    /** Adds the line of output, with its newline. */
    void print(Output output);

    default String line() {
        Output line = new Output();
        print(line);
        return line.toString().strip();
    }

    /** No play wins. There may be a subgrid whose flip would have, had it held an odd cell. */
    record Loss(@Nullable Area withoutPivot) implements Verdict {
        public static final Loss PLAIN = new Loss(null);

        @Override
        public void print(Output output) {
            output.ascii("NO\n");
        }
    }
}
