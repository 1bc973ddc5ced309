package dev.gridgames;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** An enum constant that users choose by name. */
public interface Named {
    /** Returns the constant's Java name, such as {@code CLOSED_FORM}. */
    String name();

    /** Returns the name that users type, such as {@code closed-form}. */
    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the choice with this id, if there is one. */
    static <T extends Named> Optional<T> find(List<T> choices, String id) {
        for (T choice : choices) {
            if (choice.id().equals(id)) {
                return Optional.of(choice);
            }
        }
        return Optional.empty();
    }
}
