package dev.gridgames.bench.run;

import java.util.regex.Pattern;

/** Writes commands for users to paste into a POSIX shell. */
public final class Shell {
    private static final Pattern PLAIN = Pattern.compile("[\\w./:=,+-]+");

    private Shell() {}

    /** Returns a Maven property with a space before it, or nothing if the value is empty. */
    public static String property(String name, String value) {
        if (value.isEmpty()) {
            return "";
        }
        return " -D" + name + "=" + (PLAIN.matcher(value).matches() ? value : "'" + value.replace("'", "'\\''") + "'");
    }
}
