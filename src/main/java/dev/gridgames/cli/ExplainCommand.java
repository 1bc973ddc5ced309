package dev.gridgames.cli;

import dev.gridgames.Cases;
import dev.gridgames.Explanation;
import dev.gridgames.Game;
import dev.gridgames.Picture;
import dev.gridgames.Position;
import dev.gridgames.RefusedException;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

final class ExplainCommand extends Command {
    private static final int MAX_CASES_DRAWN = 20;

    private final PositionalParamSpec game = gameParameter();
    private final PositionalParamSpec input = positional("FILE", "0..1", "The cases. None, or -, is standard input.");
    private final OptionSpec svg = option("--svg", "OUT", File.class, "Also draw the first 20 cases in this file.");

    ExplainCommand() {
        super("explain", "Say why each answer is what it is.", "explain dots boards.txt --svg boards.svg");
    }

    @Override
    int run(Terminal terminal) throws IOException {
        String file = Objects.requireNonNullElse(input.getValue(), Terminal.STANDARD_INPUT);
        File out = svg.getValue();
        File in = new File(file);
        if (out != null && out.exists() && in.exists() && Files.isSameFile(out.toPath(), in.toPath())) {
            throw new UsageException("--svg names the input file, which it would overwrite");
        }
        List<Picture> pictures = new ArrayList<>();
        try {
            explain(game(game), file, out == null ? 0 : MAX_CASES_DRAWN, pictures, terminal);
        } finally {
            // Like their text, the earlier cases' pictures outlast a bad case or a closed pipe.
            if (out != null && !pictures.isEmpty()) {
                try (OutputStream drawing = new FileOutputStream(out)) {
                    drawing.write(Picture.stack(pictures).svg().getBytes(StandardCharsets.UTF_8));
                }
            }
        }
        return DONE;
    }

    private static <P extends Position> void explain(
            Game<P, ?> game, String file, int toDraw, List<Picture> pictures, Terminal terminal) throws IOException {
        try (Cases<P> cases = terminal.read(game, file)) {
            for (long number = 1; cases.hasNext(); number++) {
                Explanation explanation;
                try {
                    explanation = game.explain(cases.next());
                } catch (RefusedException refused) {
                    throw cases.error(refused.reason());
                }
                if (number <= toDraw) {
                    pictures.addAll(List.of(Picture.caption("Case " + number), explanation.picture()));
                } else if (number == toDraw + 1) {
                    pictures.add(Picture.caption("Later cases are not drawn."));
                }
                terminal.println("Case " + number + ": " + explanation.text());
                if (!cases.isReady()) {
                    terminal.flush();
                }
            }
        }
    }
}
