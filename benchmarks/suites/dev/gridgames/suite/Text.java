package dev.gridgames.suite;

import dev.gridgames.Cases;
import dev.gridgames.Game;
import dev.gridgames.Position;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** A workload as text in memory, with the right answers. The text may hold its cases several times over. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Text<P extends Position, A>(Game<P, A> game, byte[] bytes, List<String> answers) {
    /** Reads a prepared workload, so that every build gets the same bytes, or else generates FAMILY-ROWSxCOLUMNS. */
    static <P extends Position, A> Text<P, A> of(Suite<P, A> suite, String workload) throws IOException {
        String inputs = System.getProperty(Settings.INPUTS);
        Path folder = inputs == null ? null : Path.of(inputs, workload);
        if (folder != null && Files.isDirectory(folder)) {
            return new Text<>(
                    suite.game,
                    Files.readAllBytes(folder.resolve(Prepared.CASES)),
                    Files.readAllLines(folder.resolve(Prepared.ANSWERS)));
        }
        Shape shape = Shape.of(workload);
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        List<String> answers = new ArrayList<>();
        Vote<P, A> vote = new Vote<>(suite);
        for (P position : suite.generate(shape, 0)) {
            suite.game.write(position, text);
            answers.add(vote.on(position, suite.verdictOf(shape.family())).line());
        }
        return new Text<>(suite.game, text.toByteArray(), answers);
    }

    void forEach(Consumer<P> action) throws IOException {
        try (Cases<P> cases = game.read(new ByteArrayInputStream(bytes), "workload")) {
            while (cases.hasNext()) {
                action.accept(cases.next());
            }
        }
    }

    /** Returns this, once every case has been read and has the right answer. */
    Text<P, A> check() throws IOException {
        AtomicInteger count = new AtomicInteger();
        forEach(position -> Answers.confirm(game, game::solve, position, count.getAndIncrement(), answers));
        if (count.get() == 0 || count.get() % answers.size() != 0) {
            throw new Failure(count.get() % answers.size(), "found the end of the cases, expected more", false);
        }
        return this;
    }
}
