package dev.gridgames;

import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A game's text format, solvers, families and rules. Safe to share between threads.
 *
 * @param <P> the position
 * @param <A> the answer
 */
public interface Game<P extends Position, A> {
    /** Returns {@code dots} or {@code parity}. */
    String id();

    /** Returns every solver, the plainest first. */
    List<NamedSolver<P, A>> solvers();

    /** Returns the fastest solver. It never searches, so it may refuse a position that {@link #solve} takes. */
    NamedSolver<P, A> defaultSolver();

    /** Says when {@link #solve} uses a solver, as in "default for endgames", or nothing if it never does. */
    default Optional<String> whenDefault(Named solver) {
        return solver.equals(defaultSolver()) ? Optional.of("default") : Optional.empty();
    }

    /** Returns whether solving a position starts a search, which uses every core and may take until its time limit. */
    default boolean needsSearch(P position) {
        return false;
    }

    /** Returns the game with other limits on its searches. */
    default Game<P, A> within(Limits limits) {
        return this;
    }

    /** Returns every family of generated positions. */
    List<Family<P>> families();

    /** Reads cases from a stream; {@code source} names it in errors. */
    Cases<P> read(InputStream text, String source);

    /** Reads cases from a file, as fast as the command line does. */
    default Cases<P> read(Path file) throws IOException {
        // A File goes by the name as text, which is another name if the locale could not decode it.
        boolean plain = file.getFileSystem().equals(FileSystems.getDefault())
                && file.toString().indexOf('\uFFFD') < 0;
        return read(plain ? new FileInputStream(file.toFile()) : Files.newInputStream(file), file.toString());
    }

    /** Writes a position in the format that {@link #read} takes. */
    void write(P position, OutputStream text) throws IOException;

    /** Adds an answer's line of output, with its newline. */
    void print(A answer, Output output);

    /** Solves with the default solver and adds the answer's line, which can be quicker than making the answer first. */
    default void solveAndPrint(P position, Output output) {
        print(defaultSolver().solve(position), output);
    }

    /** Returns an answer as its line of output. */
    default String format(A answer) {
        Output line = new Output();
        print(answer, line);
        return line.toString().strip();
    }

    /**
     * Returns what is wrong with a line of output, or nothing if it is a right answer.
     *
     * @throws RefusedException if the right answer is beyond every solver
     */
    Optional<String> check(P position, String answer);

    /** Returns whether a line is a right answer, if a moment can show it. After false, only {@link #check} can tell. */
    default boolean isPlainlyRight(P position, String answer) {
        return !needsSearch(position) && check(position, answer).isEmpty();
    }

    /**
     * Explains a position's answer.
     *
     * @throws RefusedException if the position is beyond every solver
     */
    Explanation explain(P position);

    /** Returns the solver with this id, or throws {@link IllegalArgumentException}. */
    default NamedSolver<P, A> solver(String id) {
        return find(solvers(), "solver", id);
    }

    /** Returns the family with this id, or throws {@link IllegalArgumentException}. */
    default Family<P> family(String id) {
        return find(families(), "family", id);
    }

    /** Solves with the fastest solver that takes the position. */
    default A solve(P position) {
        return defaultSolver().solve(position);
    }

    /** Reads a text that holds one case, or throws {@link InputException}. */
    default P parse(String text) {
        try (Cases<P> cases = read(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "text")) {
            P position = cases.next();
            if (cases.hasNext()) {
                throw cases.error("found a second case, expected one; read takes many");
            }
            return position;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private <T extends Named> T find(List<T> choices, String kind, String id) {
        return Named.find(choices, id)
                .orElseThrow(() -> new IllegalArgumentException(id() + " has no " + kind + " '" + id + "'; it has "
                        + choices.stream().map(Named::id).toList()));
    }
}
