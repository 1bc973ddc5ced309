package dev.gridgames.bench.guest;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What each changed method calls first, in a copy of the code that is never timed. */
public final class Wire {
    /** The system property that names a file, which gets a line for each changed method that runs. */
    public static final String FILE = "bench.wire.file";

    /** The system property that says whether the first such method ends the JVM. */
    public static final String HALT = "bench.wire.halt";

    private static final Set<String> TRIPPED = ConcurrentHashMap.newKeySet();

    private Wire() {}

    public static void trip(String method) throws IOException {
        if (!TRIPPED.contains(method) && TRIPPED.add(method)) {
            // A channel would refuse a thread that has been interrupted.
            try (OutputStream file = new FileOutputStream(System.getProperty(FILE), true)) {
                file.write(method.concat("\n").getBytes(StandardCharsets.UTF_8));
            }
            if (Boolean.getBoolean(HALT)) {
                Runtime.getRuntime().halt(1);
            }
        }
    }
}
