package dev.gridgames.suite;

import dev.gridgames.Cases;
import dev.gridgames.Game;
import dev.gridgames.Position;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A family at one size, named as in {@code most-states-20x20}. */
public record Workload(String family, int rows, int columns) {
    /** The name of the workload that is the user's own file. One operation solves all of it. */
    public static final String USER_INPUT = "input";

    /** A fork that has this system property reads its positions from that file, and generates none. */
    public static final String FILE_PROPERTY = "gridgames.input";

    private static final Pattern NAME = Pattern.compile("(.+)-(\\d+)x(\\d+)");
    private static final long SEED = 20_260_101;
    private static final int SMALL_CELLS = 1024;
    private static final int SMALL_POOL = 1024;
    private static final int LARGE_POOL = 4;
    private static final int LARGE_POOL_CELLS = 1 << 20;

    public static boolean isGenerated(String name) {
        return NAME.matcher(name).matches();
    }

    public static Workload parse(String name) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            throw new IllegalArgumentException("found the workload '" + name + "', expected FAMILY-ROWSxCOLUMNS");
        }
        return new Workload(parts.group(1), Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3)));
    }

    /** Returns the positions that this fork is to time. */
    public static <P extends Position> List<P> load(Game<P, ?> game, String name) throws IOException {
        String file = System.getProperty(FILE_PROPERTY);
        return file == null ? parse(name).positions(game) : read(game, file);
    }

    public static <P extends Position> List<P> read(Game<P, ?> game, String file) throws IOException {
        try (Cases<P> cases = game.read(new FileInputStream(file), file)) {
            List<P> positions = new ArrayList<>();
            cases.forEachRemaining(positions::add);
            return positions;
        }
    }

    public static <P extends Position> byte[] text(Game<P, ?> game, List<P> positions) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (P position : positions) {
            game.write(position, text);
        }
        return text.toByteArray();
    }

    /** Returns a pool with too many branches for a processor to learn, where the family has that many positions. */
    public <P extends Position> List<P> positions(Game<P, ?> game) {
        long cells = (long) rows * columns;
        long count = cells <= SMALL_CELLS ? SMALL_POOL : Math.max(1, Math.min(LARGE_POOL, LARGE_POOL_CELLS / cells));
        return game.family(family)
                .positions(rows, columns, SEED)
                .limit(count)
                .distinct()
                .toList();
    }
}
