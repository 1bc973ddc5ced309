package dev.gridgames.bench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProfilerTest {
    @Test
    void nativeCodeCountsForTheJavaMethodThatCalledIt() {
        List<String> stacks = List.of(
                "a/b/Solver.solve;java/util/HashMap.getNode 50",
                "a/b/Solver.solve;jlong_disjoint_arraycopy;/usr/lib/libc.so.6 20",
                "a/b/Solver.solve 10",
                "start_thread;Thread::call_run;VMThread::run;DefNewGeneration::collect 20");
        assertThat(Profiler.shares(stacks, Profiler::method))
                .containsExactly(
                        Map.entry("HashMap.getNode", 0.5),
                        Map.entry("Solver.solve", 0.3),
                        Map.entry("(the garbage collector and the JVM)", 0.2));
        assertThat(Profiler.shares(
                        List.of("a/Solver.solve;java/util/HashMap.newNode;java.util.HashMap$Node_[i] 9"),
                        Profiler::site))
                .containsOnlyKeys("HashMap$Node in HashMap.newNode");
    }

    @Test
    void aFlameGraphNamesALibraryWithoutItsFolder() {
        assertThat(Profiler.withoutFolders("a/b/Solver.solve;/usr/lib/libc.so.6 20\n/opt/my jdk/libjvm.so;a/Run.run 3"))
                .isEqualTo("a/b/Solver.solve;libc.so.6 20\nlibjvm.so;a/Run.run 3");
    }
}
