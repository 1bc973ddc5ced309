package dev.gridgames.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.run.Samples.Frame;
import dev.gridgames.bench.run.Samples.Stack;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GrowthTest {
    private static final Frame LIBRARY = new Frame("java.util.Arrays", "sort", 99);

    @Test
    void aLibrarysTimeGoesToTheCostliestLineOfTheOwnMethodThatGrewMost() {
        List<Stack> before = List.of(stack(75, own("search", 10)), stack(25, own("prepare", 20)));
        List<Stack> now = List.of(
                stack(75, own("search", 12)),
                stack(25, own("prepare", 22)),
                stack(25, own("prepare", 24)),
                stack(35, LIBRARY, own("prepare", 23), own("solve", 5)),
                stack(40, own("finish", 30)));
        assertThat(largest(before, 100, now, 200)).contains(new Growth(own("prepare", 23), 25, 85));
    }

    @Test
    void aLossThatIsSpreadOverManyMethodsBlamesNone() {
        List<Stack> even = IntStream.rangeClosed(1, 4)
                .mapToObj(step -> stack(1, own("step" + step, step)))
                .toList();
        assertThat(largest(even, 100, even, 110)).isEmpty();
    }

    @Test
    void timeThatOnlyMovedBetweenMethodsDoesNotHideAnEditedOne() {
        List<Stack> before =
                List.of(stack(30, own("solve", 5)), stack(69, own("inlined", 9)), stack(1, own("edited", 20)));
        List<Stack> now =
                List.of(stack(45, own("solve", 5)), stack(60, own("inlined", 9)), stack(5, own("edited", 21)));
        assertThat(largest(before, 100, now, 110).map(Growth::frame)).contains(own("edited", 21));
    }

    @Test
    void timeThatOnlyMovedBetweenMethodsBlamesNone() {
        List<Stack> before =
                List.of(stack(30, own("solve", 5)), stack(40, own("inlined", 9)), stack(30, own("other", 20)));
        List<Stack> now =
                List.of(stack(55, own("solve", 5)), stack(20, own("inlined", 9)), stack(35, own("other", 20)));
        assertThat(largest(before, 100, now, 110)).isEmpty();
    }

    @Test
    void aLostFastPathBlamesTheMethodThatNowDoesTheWork() {
        List<Stack> before = List.of(stack(90, own("edited", 5)), stack(10, own("slowPath", 9)));
        List<Stack> now = List.of(stack(10, own("edited", 5)), stack(190, own("slowPath", 9)));
        assertThat(largest(before, 100, now, 200)).contains(new Growth(own("slowPath", 9), 10, 190));
    }

    private static Optional<Growth> largest(List<Stack> before, double oldTotal, List<Stack> now, double total) {
        return Growth.largest(
                before,
                oldTotal,
                now,
                total,
                "demo.Work"::equals,
                frame -> frame.method().equals("edited"));
    }

    private static Frame own(String method, int line) {
        return new Frame("demo.Work", method, line);
    }

    private static Stack stack(double weight, Frame... innermostFirst) {
        return new Stack(List.of(innermostFirst), "", weight);
    }
}
