package dev.gridgames;

import java.util.List;

/**
 * An SVG drawing that follows the viewer's light or dark scheme.
 *
 * @param width the width in pixels
 * @param height the height in pixels
 * @param elements the SVG elements, with the origin at the top left
 */
public record Picture(int width, int height, String elements) {
    private static final int LINE_HEIGHT = 18;
    private static final int CHARACTER_WIDTH = 8;
    private static final int PADDING = 12;
    private static final String OPENING = "<svg xmlns='http://www.w3.org/2000/svg' width='";
    private static final String STYLE = " font-family='monospace' fill='currentColor'"
            + " style='color-scheme:light dark;color:CanvasText;background:Canvas'>";

    /** Returns lines of text as a picture. */
    public static Picture caption(String text) {
        StringBuilder elements = new StringBuilder();
        int longest = 0;
        int baseline = 0;
        for (String line : text.lines().toList()) {
            longest = Math.max(longest, line.length());
            baseline += LINE_HEIGHT;
            String escaped = line.replace("&", "&amp;").replace("<", "&lt;");
            elements.append("<text x='" + PADDING + "' y='" + baseline + "' font-size='13'>" + escaped + "</text>");
        }
        return new Picture(longest * CHARACTER_WIDTH + 2 * PADDING, baseline + PADDING, elements.toString());
    }

    /** Returns the pictures one above the other. */
    public static Picture stack(List<Picture> pictures) {
        StringBuilder elements = new StringBuilder();
        int width = 0;
        int height = 0;
        for (Picture picture : pictures) {
            elements.append("<g transform='translate(0 " + height + ")'>" + picture.elements + "</g>\n");
            width = Math.max(width, picture.width);
            height += picture.height;
        }
        return new Picture(width, height, elements.toString());
    }

    /** Returns a whole SVG document, which may also stand inline in HTML. */
    public String svg() {
        return OPENING + width + "' height='" + height + "' viewBox='0 0 " + width + " " + height + "'" + STYLE + "\n"
                + elements + "</svg>\n";
    }

    /** Returns whether a text starts as the documents of {@link #svg} do. */
    public static boolean opensSvg(String text) {
        return text.startsWith(OPENING) && text.contains(STYLE);
    }
}
