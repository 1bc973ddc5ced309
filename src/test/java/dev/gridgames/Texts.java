package dev.gridgames;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Moves positions to and from text. */
public final class Texts {
    public static final Path CASES = Path.of("src/test/resources/cases");

    private Texts() {}

    public static String caseFile(String name) {
        try {
            return Files.readString(CASES.resolve(name));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static <P extends Position> List<P> readAll(Game<P, ?> game, String text) {
        return readAll(game, text.getBytes(StandardCharsets.UTF_8));
    }

    public static <P extends Position> List<P> readAll(Game<P, ?> game, byte[] text) {
        try (Cases<P> cases = game.read(new ByteArrayInputStream(text), "in")) {
            List<P> positions = new ArrayList<>();
            cases.forEachRemaining(positions::add);
            return positions;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static <P extends Position> String write(Game<P, ?> game, P position) {
        try {
            ByteArrayOutputStream text = new ByteArrayOutputStream();
            game.write(position, text);
            return text.toString(StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
