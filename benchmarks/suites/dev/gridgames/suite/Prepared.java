package dev.gridgames.suite;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A workload whose cases and answers have been written to a folder, and what was learnt of it on the way. */
public final class Prepared {
    static final String CASES = "cases.txt";
    static final String ANSWERS = "answers.txt";

    public final Workload workload;
    public final String folder;

    /** Why it could not be made, or an empty string. */
    public String problem = "";

    /** Why a solver does not take the cases, by its name. */
    public final Map<String, String> refusals = new HashMap<>();

    /** The solvers that would only hand the cases to another. */
    public final List<String> handedOn = new ArrayList<>();

    /** Of all the cases together, before they are repeated. */
    public long cells;

    public long states;

    /** The cases whose answer no second opinion confirms, and those that none of our solvers answers. */
    public int unchecked;

    public int unanswered;

    /** Where each case starts in {@link #ourText}, and then where the last one ends. */
    final List<Long> starts = new ArrayList<>(List.of(0L));

    Prepared(Workload workload, Path folder) {
        this.workload = workload;
        this.folder = folder.toString();
    }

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
        try (InputStream text = Files.newInputStream(ourText())) {
            text.skipNBytes(starts.get(from));
            return text.readNBytes(Math.toIntExact(starts.get(to) - starts.get(from)));
        }
    }

    /** Returns the cases as we write them. A reader is timed on a user's file as it stands. */
    Path ourText() {
        return workload.file.isEmpty() || workload.times == Workload.Times.SOLVE ? cases() : Path.of(folder, "our.txt");
    }
}
