package dev.gridgames.text;

import java.util.Locale;

/** Names the likely cause of a character that does not belong where it is. */
final class BadCharacters {
    private static final int NOT_UTF_8 = 0xFFFD;

    private BadCharacters() {}

    static String describe(int stray, byte firstByte) {
        if (firstByte == 0 || firstByte == (byte) 0xFF || firstByte == (byte) 0xFE) {
            return "found UTF-16 or binary data, expected plain text; save the file as UTF-8";
        }
        return switch (stray) {
            case '-', '+', '\u2212' -> "found a sign, expected a whole number of 0 or more with no sign";
            case '.', '/' -> "found '" + (char) stray + "', as in a fraction, expected a whole number";
            case '"', '\'', '\u201C', '\u2018' -> "found a quote, expected bare digits; save the file without quotes";
            case 'e', 'E' -> "found an 'E', as in an exponent or a word, expected a number written out in digits";
            case '#' -> "found '#' after a value, expected a comment to have a line of its own";
            case '\u00A0', '\u202F' -> "found a no-break space, expected a digit or a plain space";
            case NOT_UTF_8 -> "found a byte that is not UTF-8, expected digits; save the file as UTF-8";
            default ->
                "found the stray character " + show(stray) + ", expected a digit"
                        + (Character.isLetter(stray) ? " (only one title line, at the top, may hold words)" : "");
        };
    }

    static String mixed(int first, int second) {
        return "found both " + plural(first) + " and " + plural(second)
                + " between values, expected one kind of separator on a line (and no thousands or decimal commas)";
    }

    private static String plural(int separator) {
        return switch (separator) {
            case ' ' -> "spaces";
            case '\t' -> "tabs";
            case ',' -> "commas";
            default -> "semicolons";
        };
    }

    private static String show(int character) {
        return character > ' ' && character < 0x7F
                ? "'" + (char) character + "'"
                : String.format(Locale.ROOT, "U+%04X", character);
    }
}
