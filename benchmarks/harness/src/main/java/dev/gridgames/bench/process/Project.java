package dev.gridgames.bench.process;

import dev.gridgames.bench.data.Disk;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * A Maven project as it was when it was packaged. Each path is from the top of the project, unless it lies outside.
 *
 * @param launcher the jar that starts the harness
 * @param benchmarks the folder of the compiled benchmarks
 * @param code the folders, or the one jar, of the code that they measure
 * @param libraries the rest of their class path
 * @param modules the ids of the benchmarks' module and of those that it uses
 * @param jarOptions if the code is a jar, the options with which Maven packages no more than that
 * @param sourceRoots where the packages of the code's sources start
 * @param codeSources what a build of the code depends on, and {@code benchmarkSources} the same for the benchmarks
 * @param outputs a digest of the compiled benchmarks and code
 * @param maven the command that starts Maven as the user did
 * @param tolerances in percent, by the name of a benchmark's class or method
 */
public record Project(
        String name,
        String launcher,
        String benchmarks,
        List<String> code,
        List<String> libraries,
        List<String> modules,
        @Nullable String jarOptions,
        List<String> sourceRoots,
        Sources codeSources,
        Sources benchmarkSources,
        String outputs,
        List<String> maven,
        Map<String, Double> tolerances) {
    /** Its name inside the launcher. */
    public static final String RESOURCE = "META-INF/bench-project.json";

    /** Some files and folders, with their digest at the time of packaging. */
    public record Sources(List<String> paths, String digest) {
        public static Sources of(Path top, List<String> paths) throws IOException {
            return new Sources(paths, digest(top, paths));
        }

        /** Goes by content, since a checkout or a copy can leave any date on a file. */
        public boolean areIn(Path top) throws IOException {
            return digest.equals(digest(top, paths));
        }

        /** Returns a digest that is the same on every system: it leaves out hidden files and carriage returns. */
        public static String digest(Path top, List<String> paths) throws IOException {
            SortedMap<String, Path> files = new TreeMap<>();
            for (String part : paths) {
                for (Path file : Disk.files(top.resolve(part))) {
                    if (!file.getFileName().toString().startsWith(".")) {
                        files.put(top.relativize(file).toString().replace('\\', '/'), file);
                    }
                }
            }
            MessageDigest digest = DigestUtils.getSha256Digest();
            for (Map.Entry<String, Path> file : files.entrySet()) {
                String text = Files.readString(file.getValue(), StandardCharsets.ISO_8859_1);
                DigestUtils.updateDigest(digest, file.getKey() + "\0" + text.replace("\r", "") + "\0");
            }
            return HexFormat.of().formatHex(digest.digest());
        }
    }

    /** Reads the description that a launcher holds. */
    public static Project in(Path launcher) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(launcher)) {
            return Disk.JSON.fromJson(Files.readString(jar.getPath(RESOURCE)), Project.class);
        }
    }

    /** Returns whether its compiled classes are still those that were packaged. */
    boolean isIntactIn(Path top) throws IOException {
        return outputs.equals(Sources.digest(top, Shell.words(List.of(benchmarks), code)));
    }
}
