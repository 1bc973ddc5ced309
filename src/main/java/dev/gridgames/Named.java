package dev.gridgames;

import java.util.Locale;

/** An enum constant that users choose by name. */
public interface Named {
    /** Returns the constant's Java name, such as {@code CLOSED_FORM}. */
    String name();

    /** Returns the name that users type, such as {@code closed-form}. */
    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
