package dev.gridgames.bench.gate;

import dev.gridgames.bench.run.Samples;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What one method of the project's own costs an operation in each build, with the library code that it calls.
 *
 * @param frame its costliest line today. Lines move between builds, so only whole methods are compared
 */
record Growth(Samples.Frame frame, double before, double now) {
    /** A method with less of the loss than this may lead by the noise of sampling alone. */
    private static final double LEAST_SHARE_OF_LOSS = 1.0 / 3;

    /**
     * Returns the method that grew most, unless the loss is spread over many. The samples of inlined code drift from one
     * method to another, so one that nobody edited must grow by twice what all the others shed.
     */
    static Optional<Growth> largest(
            List<Samples.Stack> before,
            double oldTotal,
            List<Samples.Stack> now,
            double total,
            Predicate<String> isOwnClass,
            Predicate<Samples.Frame> isEdited) {
        Function<Samples.Stack, Optional<Samples.Frame>> nearest = stack -> stack.frames().stream()
                .filter(frame -> frame.line() > 0 && isOwnClass.test(frame.type()))
                .findFirst();
        Map<String, Double> old = Samples.shares(before, nearest.andThen(frame -> frame.map(Samples.Frame::name)));
        Map<String, Double> current = Samples.shares(now, nearest.andThen(frame -> frame.map(Samples.Frame::name)));
        double shed = old.keySet().stream()
                .mapToDouble(name -> Math.max(0, old.get(name) * oldTotal - current.getOrDefault(name, 0.0) * total))
                .sum();
        // The lines come costliest first, and the first of equals is kept.
        return Samples.shares(now, nearest).keySet().stream()
                .map(frame -> new Growth(
                        frame, old.getOrDefault(frame.name(), 0.0) * oldTotal, current.get(frame.name()) * total))
                .filter(growth -> isEdited.test(growth.frame) || growth.rise() >= 2 * shed)
                .max(Comparator.comparingDouble(Growth::rise))
                .filter(growth -> growth.rise() >= LEAST_SHARE_OF_LOSS * (total - oldTotal));
    }

    private double rise() {
        return now - before;
    }
}
