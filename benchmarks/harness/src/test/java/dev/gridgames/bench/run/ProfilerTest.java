package dev.gridgames.bench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProfilerTest {
    private static final Samples.Frame SOLVE = new Samples.Frame("a.b.Solver", "solve", 7);

    @Test
    void nativeCodeCountsForTheJavaMethodThatCalledIt() {
        List<Samples.Stack> stacks = List.of(
                stack(50, new Samples.Frame("java.util.HashMap", "getNode", 1), SOLVE),
                stack(20, new Samples.Frame("", "jlong_disjoint_arraycopy", 0), SOLVE),
                stack(10, SOLVE),
                stack(
                        20,
                        new Samples.Frame("", "DefNewGeneration::collect", 0),
                        new Samples.Frame("", "Thread::call_run", 0)));
        assertThat(Profiler.largest(stacks, Samples.Stack::method))
                .containsExactly(
                        Map.entry("HashMap.getNode", 0.5),
                        Map.entry("Solver.solve", 0.3),
                        Map.entry("(the garbage collector and the JVM)", 0.2));
    }

    private static Samples.Stack stack(double weight, Samples.Frame... frames) {
        return new Samples.Stack(List.of(frames), "", weight);
    }
}
