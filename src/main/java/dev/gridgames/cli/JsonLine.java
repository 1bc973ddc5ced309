package dev.gridgames.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.gridgames.Position;
import java.util.LinkedHashMap;
import java.util.Map;

/** One answer of {@code solve --json}. A class of its own, so that plain output never loads the JSON library. */
final class JsonLine {
    private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();

    private JsonLine() {}

    static String of(String file, long number, Position position, Map<String, Object> details) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("file", file);
        fields.put("case", number);
        fields.put("rows", position.rows());
        fields.put("columns", position.columns());
        fields.putAll(details);
        return JSON.toJson(fields);
    }
}
