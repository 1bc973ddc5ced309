package dev.gridgames.cli;

import org.jspecify.annotations.Nullable;

/** An option or an operand of a command, and what the user typed for it. */
final class Argument {
    /** As in {@code --rows} or {@code GAME}. */
    final String name;

    final String description;
    private @Nullable String typed;

    Argument(String name, String description) {
        this.name = name;
        this.description = description;
    }

    void set(@Nullable String text) {
        typed = text;
    }

    boolean isSet() {
        return typed != null;
    }

    /** Returns the text, which is empty if none was given. */
    String text() {
        return text("");
    }

    String text(String otherwise) {
        return typed == null ? otherwise : typed;
    }

    long whole(long otherwise) {
        try {
            return typed == null ? otherwise : Long.parseLong(plainNumber());
        } catch (NumberFormatException notWhole) {
            throw unexpected("a whole number in plain digits, and no more than 18 of them");
        }
    }

    /** Returns a whole number within bounds. {@code otherwise} need not be within them. */
    long whole(long otherwise, long least, long most) {
        long value = whole(otherwise);
        if (typed != null && (value < least || value > most)) {
            throw unexpected(value < least && most >= Integer.MAX_VALUE ? "at least " + least : least + " to " + most);
        }
        return value;
    }

    double notNegative() {
        try {
            double value = Double.parseDouble(plainNumber());
            if (value >= 0) {
                return value;
            }
        } catch (NumberFormatException notANumber) {
            throw unexpected("0 or more in plain digits, such as 2 or 0.5");
        }
        throw unexpected("0 or more");
    }

    /** Java's parsers take more than a user means: to them, 1d is 1 and not a day. */
    private String plainNumber() {
        for (char each : text().toCharArray()) {
            if ("-.0123456789".indexOf(each) < 0) {
                throw new NumberFormatException();
            }
        }
        return text();
    }

    private UsageException unexpected(String expected) {
        return new UsageException("found " + name + " " + typed + ", expected " + expected);
    }
}
