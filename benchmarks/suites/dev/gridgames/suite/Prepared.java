package dev.gridgames.suite;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A workload whose cases and answers have been written to a folder.
 *
 * @param problem why it could not be made, or an empty string
 * @param starts where each case starts in the text, and then where the last one ends
 * @param cells the cells or boxes of all the cases, before they are repeated, and {@code states} their search states
 * @param columns those of the first case
 * @param unchecked the cases whose answer no second opinion confirms
 * @param answered whether each case has a solver of ours that answers it
 * @param refusals why a solver does not take the cases, by its name
 * @param handedOn the solvers that would only hand the cases to another
 */
public record Prepared(
        Workload workload,
        String folder,
        String problem,
        String about,
        List<Long> starts,
        long cells,
        long states,
        int columns,
        int unchecked,
        boolean answered,
        Map<String, String> refusals,
        List<String> handedOn) {
    static final String CASES = "cases.txt";
    static final String ANSWERS = "answers.txt";

    /** A user's cases as we would write them, where {@link #CASES} is a copy of the user's own file. */
    static final String PLAIN = "plain.txt";

    /** Returns the number of cases, before they are repeated. */
    public int size() {
        return starts.size() - 1;
    }

    public Path cases() {
        return Path.of(folder, CASES);
    }

    public Path answers() {
        return Path.of(folder, ANSWERS);
    }

    /** Returns the text of the cases from {@code from} up to but not including {@code to}. */
    public byte[] slice(int from, int to) throws IOException {
        try (InputStream text = Files.newInputStream(Path.of(folder, isCopied(workload) ? PLAIN : CASES))) {
            text.skipNBytes(starts.get(from));
            return text.readNBytes(Math.toIntExact(starts.get(to) - starts.get(from)));
        }
    }

    static boolean isCopied(Workload workload) {
        return !workload.file().isEmpty() && workload.times() != Workload.Times.SOLVE;
    }
}
