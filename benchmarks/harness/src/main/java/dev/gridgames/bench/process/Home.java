package dev.gridgames.bench.process;

import dev.gridgames.bench.data.Disk;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOFunction;

/**
 * Where a command works.
 *
 * @param top the top of the project
 * @param scratch a private folder, which is deleted afterwards
 */
public record Home(Path top, Project project, Path scratch) {
    private static final String PREFIX = "jmh-bench-";

    /** Does some work in a new home. After it, or after an interrupt, no child process and no scratch file is left. */
    public static <T> T during(Path top, Project project, IOFunction<Home, T> work) throws IOException {
        removeWhatKilledRunsLeft();
        Path scratch =
                Files.createTempDirectory(PREFIX + ProcessHandle.current().pid() + "-");
        Runnable cleanUp = () -> {
            Child.stopAll();
            FileUtils.deleteQuietly(scratch.toFile());
        };
        Thread onInterrupt = new Thread(cleanUp);
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        try {
            return work.apply(new Home(top, project, scratch));
        } finally {
            cleanUp.run();
            // Under Maven, the JVM may be a daemon's or an editor's, and live on.
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        }
    }

    public Git git() {
        return new Git(top);
    }

    /** Returns a new, empty folder that lasts until the command ends. */
    public Path newFolder(String purpose) throws IOException {
        return Files.createTempDirectory(scratch, purpose);
    }

    /** Returns a private copy of a file or a folder, which neither another build nor {@code mvn clean} can harm. */
    public Path copyOf(Path original) throws IOException {
        Path copy = newFolder("copy").resolve(original.getFileName().toString());
        Disk.copyTree(original, copy);
        return copy;
    }

    /** Returns a command of the launcher, as the user would type it. */
    public String command(List<String> arguments) {
        return "java -jar " + Shell.join(Shell.words(List.of(project.launcher()), arguments));
    }

    private static void removeWhatKilledRunsLeft() throws IOException {
        try (DirectoryStream<Path> folders =
                Files.newDirectoryStream(FileUtils.getTempDirectory().toPath(), PREFIX + "*")) {
            for (Path folder : folders) {
                Matcher name = Pattern.compile(PREFIX + "(\\d{1,9})-\\d+")
                        .matcher(folder.getFileName().toString());
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    FileUtils.deleteQuietly(folder.toFile());
                }
            }
        }
    }
}
