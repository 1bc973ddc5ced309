package dev.gridgames.bench.report;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;

/** Fills the templates beside this class. Whatever is put in stays text, in HTML and in Markdown. */
final class Templates {
    private Templates() {}

    static String fill(String name, Object model) {
        return Mustache.compiler()
                .withEscaper(name.endsWith(".html") ? Escapers.HTML : Templates::markdown)
                .emptyStringIsFalse(true)
                .withLoader(Templates::open)
                .compile(open(name))
                .execute(model);
    }

    static String markdown(String text) {
        return text.replaceAll("[\\\\`*_\\[\\]<>|~&#$@]", "\\\\$0").replaceAll("\\R", " ");
    }

    private static Reader open(String name) {
        return new InputStreamReader(Templates.class.getResourceAsStream(name + ".mustache"), StandardCharsets.UTF_8);
    }
}
