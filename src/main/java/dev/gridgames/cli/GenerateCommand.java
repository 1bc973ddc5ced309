package dev.gridgames.cli;

import dev.gridgames.Family;
import dev.gridgames.Game;
import dev.gridgames.Position;
import dev.gridgames.parity.Grid;
import dev.gridgames.parity.Parity;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

final class GenerateCommand extends Command {
    private static final int DEFAULT_SIDE = 20;
    private static final int BUFFER_BYTES = 1 << 16;

    private final Argument game = gameOperand();
    private final Argument family = option("--family", "F", "The kind of case (default: random).");
    private final Argument rows = option("--rows", "N", "Rows (default: 20).");
    private final Argument columns = option("--columns", "M", "Columns (default: as many as rows).");
    private final Argument count = option("--count", "K", "Cases (default: 1).");
    private final Argument seed = option("--seed", "S", "The same seed gives the same bytes (default: 1).");
    private final Argument largest = option("--largest", "V", "For parity, the most coins in a cell (default: 1).");

    GenerateCommand() {
        super("generate", "Write the benchmarks' own cases as text.", "generate dots --family contested --count 100");
    }

    @Override
    String moreHelp() {
        StringBuilder help = new StringBuilder();
        for (Game<?, ?> each : Names.games()) {
            help.append("\nFamilies of ").append(each.id()).append(":\n");
            for (Family<?> kind : each.families()) {
                help.append("  ")
                        .append(kind.id())
                        .append("\n      ")
                        .append(kind.description())
                        .append('\n');
            }
        }
        return help.toString();
    }

    @Override
    int run(Terminal terminal) throws IOException {
        OutputStream text = new BufferedOutputStream(terminal.bytes(), BUFFER_BYTES);
        generate(Names.game(game.text()), text);
        text.flush();
        return DONE;
    }

    private <P extends Position> void generate(Game<P, ?> game, OutputStream text) throws IOException {
        String name = family.text("random");
        int height = side(rows, DEFAULT_SIDE);
        int width = side(columns, height);
        long cases = count.whole(1, 1, Long.MAX_VALUE);
        Long mostCoins = largest.isSet() ? largest.whole(1) : null;
        if (mostCoins != null && !game.equals(Parity.GAME)) {
            throw new UsageException("--largest is for parity only: an edge is 0 or 1");
        }
        long firstSeed = seed.whole(1);
        // The coins have a generator of their own, so that a seed gives the same parities whatever --largest is.
        RandomGenerator coins = new SplittableRandom(firstSeed).split();
        Family<P> kind = Names.pick(game.id() + " family", name, game.families());
        try {
            Iterator<P> positions = kind.positions(height, width, firstSeed).iterator();
            for (long written = 0; written < cases; written++) {
                P position = positions.next();
                if (mostCoins != null && position instanceof Grid grid) {
                    Parity.GAME.write(grid, mostCoins, coins, text);
                } else {
                    game.write(position, text);
                }
            }
        } catch (IllegalArgumentException badSize) {
            throw new UsageException(String.valueOf(badSize.getMessage()));
        }
    }

    /** The family refuses a size past the limits, in words that give them. */
    private static int side(Argument option, int otherwise) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(option.whole(otherwise), Integer.MAX_VALUE));
    }
}
