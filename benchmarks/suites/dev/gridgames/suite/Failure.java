package dev.gridgames.suite;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A wrong answer or a crash on one case. Only its message leaves a fork, so that holds all that it knows. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final String PROOF = " (its play wins on replay)";
    private static final Pattern MESSAGE = Pattern.compile("(?s)on case (\\d+), (.*?)(" + Pattern.quote(PROOF) + ")?$");

    /** The place in its workload of the case that failed, from 0. */
    public final int index;

    /** Whether the answer has proved itself, so that it is the expected one that is wrong. */
    public final boolean disproves;

    public Failure(int index, String problem, boolean disproves) {
        super("on case " + (index + 1) + ", " + problem + (disproves ? PROOF : ""));
        this.index = index;
        this.disproves = disproves;
    }

    /** Returns the failure that has a message. */
    public static Failure of(String message) {
        MatchResult parts = MESSAGE.matcher(message).results().findFirst().orElseThrow();
        return new Failure(Integer.parseInt(parts.group(1)) - 1, parts.group(2), parts.group(3) != null);
    }
}
