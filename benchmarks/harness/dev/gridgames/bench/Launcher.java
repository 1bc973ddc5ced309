package dev.gridgames.bench;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Starts the harness from private copies of the jars, so that another build, or {@code mvn clean}, cannot pull them
 * from under a run. This class uses the JDK alone.
 */
public final class Launcher {
    private static final List<String> JARS = List.of("benchmarks.jar", "gridgames-cli.jar");
    private static final String PREFIX = "gridgames-bench-";

    private Launcher() {}

    /** The way in for {@code mvn verify}, which runs it in Maven's own JVM and prints the message that it throws. */
    public static final class UnderMaven {
        private UnderMaven() {}

        public static void main(String[] args) throws Exception {
            StringWriter failure = new StringWriter();
            if (launch(args, new PrintWriter(failure)) != 0) {
                throw new Failed("\n\n" + failure);
            }
        }
    }

    /** Has no stack trace, which would bury the verdict. */
    private static final class Failed extends Exception {
        private static final long serialVersionUID = 1;

        private final transient Thread thrower = Thread.currentThread();

        Failed(String message) {
            super(message, null, false, false);
        }

        /** The plugin logs it on the thread that threw it, and Maven then prints it again as its last words. */
        @Override
        public String getMessage() {
            return Thread.currentThread().equals(thrower) ? "the reasons follow" : super.getMessage();
        }
    }

    public static void main(String[] args) throws Exception {
        System.exit(launch(args, new PrintWriter(System.err, true, Charset.defaultCharset())));
    }

    private static int launch(String[] args, PrintWriter errors) throws Exception {
        Path target = Path.of(Launcher.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .getParent();
        removeWhatKilledRunsLeft();
        Path scratch =
                Files.createTempDirectory(PREFIX + ProcessHandle.current().pid() + "-");
        ClassLoader callers = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader copies = new URLClassLoader(
                new URL[] {scratch.resolve(JARS.get(0)).toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
            for (String jar : JARS) {
                if (!Files.exists(target.resolve(jar))) {
                    errors.println(target.resolve(jar) + " is missing. Build it with: mvn -DskipTests package");
                    return 2;
                }
                Files.copy(target.resolve(jar), scratch.resolve(jar));
            }
            Thread.currentThread().setContextClassLoader(copies);
            Runnable cleanUp = () -> delete(scratch.toFile());
            return (Integer) copies.loadClass(Launcher.class.getPackageName() + ".Main")
                    .getMethod("run", Path.class, Path.class, Runnable.class, PrintWriter.class, String[].class)
                    .invoke(null, target.getParent(), scratch, cleanUp, errors, args);
        } finally {
            Thread.currentThread().setContextClassLoader(callers);
            delete(scratch.toFile());
        }
    }

    private static void removeWhatKilledRunsLeft() throws IOException {
        Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(temporary, PREFIX + "*")) {
            for (Path folder : folders) {
                Matcher name = Pattern.compile(PREFIX + "(\\d{1,9})-\\d+")
                        .matcher(folder.getFileName().toString());
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    delete(folder.toFile());
                }
            }
        }
    }

    /** Deletes what it can, and follows no link. */
    private static void delete(File file) {
        File[] inside = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        for (File each : inside == null ? new File[0] : inside) {
            delete(each);
        }
        file.delete();
    }
}
