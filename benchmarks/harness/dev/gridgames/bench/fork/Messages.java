package dev.gridgames.bench.fork;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** What the harness and a fork tell each other: names and values in a file. JSON or properties would take a fork 40 ms to load. */
public final class Messages {
    private static final String END = "\0";

    private Messages() {}

    public static void write(Path file, Map<String, String> message) throws IOException {
        StringBuilder text = new StringBuilder();
        message.forEach((name, value) ->
                text.append(name).append(END).append(value.replace(END, " ")).append(END));
        Files.write(file, text.toString().getBytes(StandardCharsets.UTF_8));
    }

    public static Map<String, String> read(Path file) throws IOException {
        String[] parts = Files.readString(file).split(END, -1);
        Map<String, String> message = new TreeMap<>();
        for (int index = 1; index < parts.length; index += 2) {
            message.put(parts[index - 1], parts[index]);
        }
        return message;
    }
}
