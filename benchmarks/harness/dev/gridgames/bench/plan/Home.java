package dev.gridgames.bench.plan;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Where a command works.
 *
 * @param project the top of the checkout
 * @param scratch a private folder that starts with copies of the jars, and is deleted afterwards
 */
public record Home(Path project, Path scratch) {
    /** Returns a new, empty folder that lasts until the command ends. */
    public Path newFolder(String purpose) throws IOException {
        return Files.createTempDirectory(scratch, purpose);
    }

    /** Returns a path as the user would type it. */
    public static String shown(Path path) {
        Path here = Path.of("").toAbsolutePath();
        Path absolute = path.toAbsolutePath().normalize();
        return (absolute.startsWith(here) && !absolute.equals(here) ? here.relativize(absolute) : absolute).toString();
    }
}
