package dev.gridgames.text;

import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Recognises bytes that are no part of a number, and names their likely cause. */
final class Strays {
    private static final int NOT_UTF_8 = 0xFFFD;

    private Strays() {}

    static boolean isByteOrderMark(byte[] text, int at) {
        return text[at] < 0 && codePoint(text, at) == 0xFEFF;
    }

    static boolean isLetter(byte[] text, int at) {
        return (text[at] < 0 || text[at] >= 'A') && Character.isLetter(codePoint(text, at));
    }

    static String describe(byte[] text, int at) {
        if (text[at] == 0 || text[at] == (byte) 0xFF || text[at] == (byte) 0xFE) {
            return "found UTF-16 or binary data, expected plain text; save the file as UTF-8";
        }
        int stray = codePoint(text, at);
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

    private static int codePoint(byte[] text, int at) {
        return new String(text, at, 4, StandardCharsets.UTF_8).codePointAt(0);
    }
}
