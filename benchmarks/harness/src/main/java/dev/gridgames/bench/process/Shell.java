package dev.gridgames.bench.process;

import java.util.ArrayList;
import java.util.Collection;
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

    /** Returns the words of some parts of a command, one part after the other. */
    @SafeVarargs
    public static List<String> words(Collection<String>... parts) {
        List<String> words = new ArrayList<>();
        for (Collection<String> part : parts) {
            words.addAll(part);
        }
        return words;
    }

    public static String quote(String word) {
        return PLAIN.matcher(word).matches() ? word : quoted(word);
    }

    private static String quoted(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }

    public static String join(List<String> words) {
        return words.stream().map(Shell::quote).collect(Collectors.joining(" "));
    }

    /** Returns a Maven property with a space before it, or nothing if the value is empty. PowerShell needs the quotes. */
    public static String property(String name, String value) {
        return value.isEmpty() ? "" : " " + quoted("-D" + name + "=" + value);
    }
}
