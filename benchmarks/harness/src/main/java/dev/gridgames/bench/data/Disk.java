package dev.gridgames.bench.data;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonSerializer;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The harness's own files. */
public final class Disk {
    /** The version that each of our JSON files states in its {@code format} field. Every earlier one is read too. */
    public static final int FORMAT = 4;

    /** Stores a constant as it prints. Gson reads that form without being asked. */
    public static final Gson JSON = new GsonBuilder()
            .registerTypeHierarchyAdapter(
                    Enum.class, (JsonSerializer<?>) (value, type, json) -> json.serialize(value.toString()))
            .setPrettyPrinting()
            .disableHtmlEscaping()
            .create();

    private Disk() {}

    public static <T> T read(Path file, Class<T> type) throws IOException {
        return read(file, type, json -> {});
    }

    static <T> T read(Path file, Class<T> type, Consumer<JsonObject> migration) throws IOException {
        JsonObject json = readObject(file);
        try {
            migration.accept(json);
            T value = JSON.fromJson(json, type);
            requireWhole(value, json, "content");
            return value;
        } catch (RuntimeException | ReflectiveOperationException incomplete) {
            String reason = StringUtils.substringBefore(incomplete.getMessage(), "\n");
            throw new BenchException(file + ": damaged: " + reason, incomplete);
        }
    }

    /** Returns a path as the user would type it. */
    public static String shown(Path path) {
        Path here = Path.of("").toAbsolutePath();
        Path absolute = path.toAbsolutePath().normalize();
        return (absolute.startsWith(here) && !absolute.equals(here) ? here.relativize(absolute) : absolute).toString();
    }

    /** Returns a file's JSON, once it is known to be in a format that this version reads. */
    static JsonObject readObject(Path file) throws IOException {
        JsonElement json;
        try {
            json = JsonParser.parseString(readText(file));
        } catch (JsonParseException damaged) {
            throw new BenchException(file + ": damaged JSON (a merge conflict, or cut short?)", damaged);
        }
        if (!(json instanceof JsonObject object)
                || !String.valueOf(object.get("format")).matches("\\d{1,9}")) {
            throw new BenchException(file + ": not a file that the harness wrote: it has no format number");
        }
        if (object.get("format").getAsInt() > FORMAT) {
            throw new BenchException(
                    file + ": format " + object.get("format") + " needs a later version of the harness");
        }
        return object;
    }

    /** Reads any file as UTF-8, with no complaint about bytes that are not. */
    public static String readText(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }

    public static String json(Object value) {
        return JSON.toJson(value) + "\n";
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

    public static void write(Path folder, Map<String, String> textsByName) throws IOException {
        for (Map.Entry<String, String> file : textsByName.entrySet()) {
            write(folder.resolve(file.getKey()), file.getValue());
        }
    }

    /** Returns the regular files at or under a path, in order. */
    public static List<Path> files(Path root) throws IOException {
        if (!Files.exists(root)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.filter(Files::isRegularFile).sorted().toList();
        }
    }

    public static void copyTree(Path from, Path to) throws IOException {
        for (Path file : files(from)) {
            Path copy = to.resolve(from.relativize(file).toString());
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        }
    }

    /** Gson passes over a missing field, which would otherwise surface far from the file. */
    private static void requireWhole(@Nullable Object value, @Nullable JsonElement json, String name)
            throws IllegalAccessException {
        if (value == null || json == null) {
            throw new JsonParseException("it lacks the field '" + name + "'");
        }
        if (value instanceof List<?> elements) {
            for (int index = 0; index < elements.size(); index++) {
                requireWhole(elements.get(index), json.getAsJsonArray().get(index), name);
            }
        } else if (json instanceof JsonObject object && !(value instanceof Map)) {
            for (Field field : value.getClass().getDeclaredFields()) {
                boolean optional = field.getType().isPrimitive()
                        || field.getAnnotatedType().isAnnotationPresent(Nullable.class);
                boolean stored = (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0;
                if (stored && field.trySetAccessible() && (!optional || object.has(field.getName()))) {
                    requireWhole(field.get(value), object.get(field.getName()), field.getName());
                }
            }
        }
    }
}
