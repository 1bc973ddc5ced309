package dev.gridgames.bench.report;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A document as a list of blocks, for a browser, Markdown or the console. Whatever is put in stays text. */
final class Page {
    final List<Map<String, Object>> blocks = new ArrayList<>();

    /** How a banner is coloured. Its words say the same. */
    enum Tone {
        GOOD,
        BAD,
        WARY,
        PLAIN
    }

    private record Heading(int level, String marks, String text, String anchor) {}

    private record Banner(String tone, String text) {}

    private record Link(String text, String target) {}

    private record Figure(String caption, String svg) {}

    Page heading(int level, String text) {
        return add("heading", new Heading(level, "#".repeat(level), text, anchor(text)));
    }

    Page banner(Tone tone, String text) {
        return add("banner", new Banner(tone.name().toLowerCase(Locale.ROOT), text));
    }

    Page text(String paragraph) {
        return paragraph.isBlank() ? this : add("paragraph", paragraph.strip());
    }

    /** Adds small print. */
    Page aside(String paragraph) {
        return paragraph.isBlank() ? this : add("small", paragraph.strip());
    }

    Page list(List<String> items) {
        return items.isEmpty() ? this : add("list", Map.of("items", items));
    }

    /** A command goes unescaped into an indented block of Markdown, which only a line break could end. */
    Page command(String command) {
        return command.isEmpty() ? this : add("command", command.replaceAll("\\R", " "));
    }

    Page table(Table table) {
        return table.rows().isEmpty() ? this : add("table", table);
    }

    Page link(String text, String file) {
        return add("flame", new Link(text, file));
    }

    /** Adds a drawing of our own making, for a browser alone. */
    Page figure(String caption, String svg) {
        return add("figure", new Figure(caption, svg));
    }

    /** Returns the id by which a heading can be linked to. */
    static String anchor(String heading) {
        return heading.replaceAll("[^\\w-]", "-");
    }

    String html() {
        return fill("page.html", Escapers.HTML);
    }

    String markdown() {
        return fill(
                                "page.md",
                                text -> text.replaceAll("[\\\\`*_\\[\\]<>|~&#$@]", "\\\\$0")
                                        .replaceAll("\\R", " "))
                        .strip()
                + "\n";
    }

    String console() {
        return fill("page.txt", Escapers.NONE).stripTrailing() + "\n";
    }

    private Page add(String kind, Object block) {
        blocks.add(Map.of(kind, block));
        return this;
    }

    private String fill(String template, Mustache.Escaper escaper) {
        Reader text =
                new InputStreamReader(Page.class.getResourceAsStream(template + ".mustache"), StandardCharsets.UTF_8);
        return Mustache.compiler()
                .withEscaper(escaper)
                .emptyStringIsFalse(true)
                .compile(text)
                .execute(this);
    }
}
