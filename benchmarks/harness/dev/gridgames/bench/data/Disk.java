package dev.gridgames.bench.data;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.stream.Stream;

/** The harness's own files. */
public final class Disk {
    /** The version that each of our JSON files states in its {@code format} field. */
    public static final int FORMAT = 1;

    public static final Gson JSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

    private Disk() {}

    public static <T> T read(Path file, Class<T> type) throws IOException {
        try {
            JsonElement json = JSON.fromJson(Files.readString(file), JsonElement.class);
            if (!(json instanceof JsonObject object) || !object.has("format")) {
                throw new BenchException(file + ": not a file that gridgames wrote: it has no format field");
            }
            if (!object.get("format").toString().equals(Integer.toString(FORMAT))) {
                throw new BenchException(file + ": format " + object.get("format") + " needs a later gridgames");
            }
            return JSON.fromJson(json, type);
        } catch (JsonParseException damaged) {
            throw new BenchException(file + ": damaged JSON (a merge conflict, or cut short?)", damaged);
        }
    }

    public static void writeJson(Path file, Object value) throws IOException {
        write(file, JSON.toJson(value) + "\n");
    }

    /** Replaces a file whole or not at all. */
    public static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        Path draft = file.resolveSibling("." + file.getFileName() + ".draft");
        try {
            Files.writeString(draft, text);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    public static void copyTree(Path from, Path to) throws IOException {
        Files.createDirectories(to.toAbsolutePath().getParent());
        try (Stream<Path> paths = Files.walk(from)) {
            for (Path path : paths.toList()) {
                Files.copy(path, to.resolve(from.relativize(path).toString()));
            }
        }
    }

    public static void deleteTree(Path root) throws IOException {
        if (Files.exists(root)) {
            try (Stream<Path> paths = Files.walk(root)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }
}
