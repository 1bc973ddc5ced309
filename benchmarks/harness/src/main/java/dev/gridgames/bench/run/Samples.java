package dev.gridgames.bench.run;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What the profiler saw of a row: stacks that stand for its time, and others that stand for its bytes. */
public record Samples(List<Stack> time, List<Stack> bytes) {
    private static final String COMPILERS = "(the JIT compilers)";

    /**
     * One call.
     *
     * @param type a Java class with its package, or an empty string in native code
     */
    public record Frame(String type, String method, int line) {
        /** Drops the package, and the address that tells one lambda from another. */
        public String name() {
            return type.isEmpty()
                    ? method
                    : type.replaceFirst("\\$\\$Lambda.*", "\\$lambda").replaceFirst(".*\\.", "") + "." + method;
        }
    }

    /**
     * One sample.
     *
     * @param frames the innermost first
     * @param allocated the class that was allocated, or an empty string
     */
    public record Stack(List<Frame> frames, String allocated, double weight) {
        /** Returns the Java method that was running, which also answers for any native code that it called. */
        String method() {
            Optional<Frame> java =
                    frames.stream().filter(frame -> !frame.type.isEmpty()).findFirst();
            if (java.isPresent()) {
                return java.get().name();
            }
            if (isCompiling()) {
                return COMPILERS;
            }
            // The profiler cannot always walk back from native code to the Java that called it.
            return frames.isEmpty() || has("Thread::call_run")
                    ? "(the garbage collector and the JVM)"
                    : "(native code: " + frames.get(0).method + ")";
        }

        String site() {
            return allocated + " in " + method();
        }

        boolean isCompiling() {
            return has("CompileBroker");
        }

        public boolean has(String partOfAName) {
            return frames.stream().anyMatch(frame -> frame.method.contains(partOfAName));
        }
    }

    /** Returns each key's share of the stacks' weight, the largest first. A stack with no key counts only for the whole. */
    public static <K> Map<K, Double> shares(List<Stack> stacks, Function<Stack, Optional<K>> key) {
        double total = stacks.stream().mapToDouble(Stack::weight).sum();
        Map<K, Double> weights = new HashMap<>();
        stacks.forEach(stack -> key.apply(stack).ifPresent(found -> weights.merge(found, stack.weight, Double::sum)));
        Map<K, Double> shares = new LinkedHashMap<>();
        weights.entrySet().stream()
                .sorted(Map.Entry.<K, Double>comparingByValue().reversed())
                .forEach(weight -> shares.put(weight.getKey(), Math.rint(1e4 * weight.getValue() / total) / 1e4));
        return shares;
    }
}
