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
public final class Page {
    final List<Map<String, Object>> blocks = new ArrayList<>();

    /** The table of contents. */
    final List<Section> sections = new ArrayList<>();

    String heading = "";

    /** How a banner is coloured. Its words say the same. */
    enum Tone {
        GOOD,
        BAD,
        WARY
    }

    record Section(String text, String anchor, boolean open) {}

    private record Banner(String tone, String text) {}

    private record Link(String text, String target) {}

    private record Figure(String caption, String svg) {}

    Page title(String text) {
        heading = text;
        return add("title", text);
    }

    Page contents() {
        return add("nav", true);
    }

    /** Adds a section, unless it is empty. One that is not open shows only its heading at first. */
    Page section(String heading, boolean open, Page content) {
        if (!content.blocks.isEmpty()) {
            sections.add(new Section(heading, "section-" + (sections.size() + 1), open));
            add("section", sections.get(sections.size() - 1));
            blocks.addAll(content.blocks);
            add("end", sections.get(sections.size() - 1));
        }
        return this;
    }

    /** Adds the blocks of another page, which has no sections. */
    Page add(Page content) {
        blocks.addAll(content.blocks);
        return this;
    }

    Page banner(Tone tone, String text) {
        return add("banner", new Banner(tone.name().toLowerCase(Locale.ROOT), text));
    }

    public Page text(String paragraph) {
        return paragraph.isBlank() ? this : add("paragraph", paragraph.strip());
    }

    /** Adds small print, which the console leaves out. */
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

    public Page table(Table table) {
        return table.rows().isEmpty() ? this : add("table", table);
    }

    /** Adds a table under its caption, or neither if it has no rows. */
    Page table(String caption, Table table) {
        return table.rows().isEmpty() ? this : aside(caption).table(table);
    }

    Page link(String text, String file) {
        return add("link", new Link(text, file));
    }

    /** Adds a chart, for a browser alone. */
    Page figure(Chart chart) {
        return add("figure", new Figure(chart.caption(), chart.svg()));
    }

    String html() {
        return fill("page.html", Escapers.HTML);
    }

    public String markdown() {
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
