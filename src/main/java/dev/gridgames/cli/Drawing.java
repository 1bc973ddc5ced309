package dev.gridgames.cli;

import dev.gridgames.Explanation;
import dev.gridgames.Picture;
import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The picture that {@code explain --svg} writes. Closing writes it, so the earlier cases outlast a bad one. */
final class Drawing implements Closeable {
    private static final int MAX_CASES = 20;
    private static final int OPENING_BYTES = 512;

    private final String file;
    private final Terminal terminal;
    private final List<Picture> pictures = new ArrayList<>();
    private long cases;

    /** Refuses at once a file that cannot be written, or that holds anything but an earlier drawing. */
    Drawing(String file, Terminal terminal) throws IOException {
        this.file = file;
        this.terminal = terminal;
        if (!replacesText()) {
            requireReplaceable(Terminal.file(file));
        }
        terminal.mustFinish(true);
    }

    /** Returns whether the picture goes to standard output, which then carries nothing else. */
    boolean replacesText() {
        return file.equals(Terminal.STANDARD_STREAM);
    }

    void add(long number, Explanation explanation) {
        if (++cases <= MAX_CASES) {
            pictures.add(Picture.caption("Case " + number));
            pictures.add(explanation.picture());
        } else if (cases == MAX_CASES + 1) {
            pictures.add(Picture.caption("Later cases are not drawn."));
            terminal.mustFinish(false);
        }
    }

    @Override
    public void close() throws IOException {
        if (pictures.isEmpty()) {
            return;
        }
        String svg = Picture.stack(pictures).svg();
        if (replacesText()) {
            terminal.print(svg);
            return;
        }
        OutputStream opened = new FileOutputStream(file);
        try (opened) {
            opened.write(svg.getBytes(StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw new IOException("cannot write " + file + ": " + failure.getMessage(), failure);
        }
    }

    private static void requireReplaceable(File file) throws IOException {
        File folder = file.getParentFile();
        if (file.getName().isEmpty() || file.isDirectory() || (folder != null && !folder.isDirectory())) {
            throw new UsageException("cannot write " + file + ": expected the name of a file in a folder that exists");
        }
        if (file.isFile() && file.length() > 0) {
            try (InputStream old = new FileInputStream(file)) {
                if (!Picture.opensSvg(new String(old.readNBytes(OPENING_BYTES), StandardCharsets.UTF_8))) {
                    throw new UsageException("--svg would replace " + file
                            + ", which is not a picture that gridgames drew; remove it or choose another name");
                }
            }
        }
    }
}
