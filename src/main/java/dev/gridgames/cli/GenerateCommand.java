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
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

final class GenerateCommand extends Command {
    private static final int DEFAULT_SIDE = 20;
    private static final int BUFFER_BYTES = 1 << 16;

    private final PositionalParamSpec game = gameParameter();
    private final OptionSpec family = option("--family", "F", String.class, "The kind of case (default: random).");
    private final OptionSpec rows = option("--rows", "N", Integer.class, "Rows (default: 20).");
    private final OptionSpec columns = option("--columns", "M", Integer.class, "Columns (default: as many as rows).");
    private final OptionSpec count = option("--count", "K", Long.class, "Cases (default: 1).");
    private final OptionSpec seed =
            option("--seed", "S", Long.class, "The same seed gives the same bytes (default: 1).");
    private final OptionSpec largest =
            option("--largest", "V", Long.class, "For parity, the most coins in a cell (default: 1).");

    GenerateCommand() {
        super("generate", "Write the benchmarks' own cases as text.", "generate dots --family contested --count 100");
    }

    @Override
    String moreHelp() {
        StringBuilder help = new StringBuilder();
        for (Game<?, ?> each : Names.GAMES) {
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
        generate(game(game), text);
        text.flush();
        return DONE;
    }

    private <P extends Position> void generate(Game<P, ?> game, OutputStream text) throws IOException {
        String name = Objects.requireNonNullElse(family.getValue(), "random");
        int height = Objects.requireNonNullElse(rows.getValue(), DEFAULT_SIDE);
        int width = Objects.requireNonNullElse(columns.getValue(), height);
        long cases = Objects.requireNonNullElse(count.getValue(), 1L);
        if (cases < 1) {
            throw new UsageException("found --count " + cases + ", expected at least 1");
        }
        Long mostCoins = largest.getValue();
        if (mostCoins != null && !game.equals(Parity.GAME)) {
            throw new UsageException("--largest is for parity only: an edge is 0 or 1");
        }
        long firstSeed = Objects.requireNonNullElse(seed.getValue(), 1L);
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
}
