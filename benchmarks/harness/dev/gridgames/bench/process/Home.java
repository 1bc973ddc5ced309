package dev.gridgames.bench.process;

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
    public Git git() {
        return new Git(project);
    }

    /** Returns a new, empty folder that lasts until the command ends. */
    public Path newFolder(String purpose) throws IOException {
        return Files.createTempDirectory(scratch, purpose);
    }
}
