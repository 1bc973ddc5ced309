package dev.gridgames.cli;

import dev.gridgames.Game;
import dev.gridgames.Named;
import dev.gridgames.dots.Dots;
import dev.gridgames.parity.Parity;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Looks up what users name, and suggests near misses. */
final class Names {
    private static final List<String> GAMES = List.of("dots", "parity");

    private Names() {}

    /** Loads only the game that is named, which saves a short command a few milliseconds. */
    static Game<?, ?> game(String id) {
        return switch (id) {
            case "dots" -> Dots.GAME;
            case "parity" -> Parity.GAME;
            default -> throw unknown("game", id, GAMES);
        };
    }

    static List<Game<?, ?>> games() {
        return GAMES.stream().<Game<?, ?>>map(Names::game).toList();
    }

    static <T extends Named> T pick(String kind, String id, List<T> choices) {
        Optional<T> choice = Named.find(choices, id);
        if (choice.isEmpty()) {
            throw unknown(kind, id, choices.stream().map(Named::id).toList());
        }
        return choice.get();
    }

    static UsageException unknown(String kind, String id, List<String> known) {
        String typed = id.toLowerCase(Locale.ROOT);
        LevenshteinDistance edits = LevenshteinDistance.getDefaultInstance();
        String suggestion = known.stream()
                .filter(name -> name.contains(typed) || edits.apply(name, typed) <= Math.max(2, name.length() / 3))
                .min(Comparator.comparing(name -> edits.apply(name, typed)))
                .map(name -> " Did you mean '" + name + "'?")
                .orElse("");
        return new UsageException("Unknown " + kind + " '" + id + "'." + suggestion + " The choices are "
                + String.join(", ", known) + ".");
    }
}
