package dev.gridgames.bench.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

/** Puts a class of the package {@code guest} on a project's class path, without the rest of the harness. */
public final class Guests {
    private Guests() {}

    /** Copies a class, with those nested in it, to a folder of classes or the top of a jar. */
    public static void copy(Class<?> guest, Path classes) throws IOException {
        for (Class<?> type : guest.getNestMembers()) {
            String name = type.getName().replace('.', '/') + ".class";
            Files.createDirectories(classes.resolve(name).getParent());
            Files.write(classes.resolve(name), IOUtils.resourceToByteArray(name, guest.getClassLoader()));
        }
    }
}
