package dev.gridgames.bench.process;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;

/** Reads and writes commands as a POSIX shell does. */
public final class Shell {
    private static final Pattern PLAIN = Pattern.compile("[\\w./:=,+@-]+");

    private Shell() {}

    /** Splits at spaces outside quotes. */
    public static List<String> split(String words) {
        return new StringTokenizer(words)
                .setQuoteMatcher(StringMatcherFactory.INSTANCE.quoteMatcher())
                .getTokenList();
    }

    public static String quote(String word) {
        return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    public static String join(List<String> words) {
        return words.stream().map(Shell::quote).collect(Collectors.joining(" "));
    }

    /** Returns a Maven property with a space before it, or nothing if the value is empty. */
    public static String property(String name, String value) {
        return value.isEmpty() ? "" : " -D" + name + "=" + quote(value);
    }
}
