package dev.gridgames.dots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridgames.Limits;
import dev.gridgames.Memo;
import dev.gridgames.OutOfTimeException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The search on a caller's memo, which may be slow or wrong. */
class ComponentsTest {
    private static final Components MOST =
            Components.of(DotsFamily.MOST_STATES.generate(20, 20, new SplittableRandom(1)));
    private static final String NOT_GIVEN = "a state that it was not given";

    private static class MapMemo implements Memo {
        final Map<Integer, Integer> margins = new HashMap<>();
        IntBinaryOperator key = (chainsGone, loopsGone) -> 1000 * chainsGone + loopsGone;
        int absent = UNKNOWN;
        Runnable afterPut = () -> {};

        @Override
        public int get(int chainsGone, int loopsGone) {
            return margins.getOrDefault(key.applyAsInt(chainsGone, loopsGone), absent);
        }

        @Override
        public void put(int chainsGone, int loopsGone, int margin) {
            margins.put(key.applyAsInt(chainsGone, loopsGone), margin);
            afterPut.run();
        }
    }

    private final MapMemo memo = new MapMemo();

    @Test
    void storesEveryState() {
        assertThat(MOST.search(memo)).isEqualTo(-4);
        assertThat(memo.margins).hasSize(3362);
    }

    @Test
    void stopsASlowMemoSoonAfterTheTimeLimit() {
        memo.afterPut = () -> LockSupport.parkNanos(1_000_000);
        assertThatThrownBy(() -> MOST.search(memo, Limits.DEFAULT.withTimeLimit(Duration.ofMillis(10))))
                .isInstanceOf(OutOfTimeException.class);
        assertThat(memo.margins).hasSizeLessThan(200);
    }

    @Test
    void stopsSoonAfterAnInterrupt() {
        memo.afterPut = Thread.currentThread()::interrupt;
        try {
            assertThatThrownBy(() -> MOST.search(memo)).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(memo.margins).hasSizeLessThan(50);
    }

    @Test
    void rejectsAMemoThatWasUsedBefore() {
        MOST.search(memo);
        Components other = Components.of(DotsFamily.RANDOM.generate(9, 9, new SplittableRandom(1)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> other.search(memo))
                .withMessageContaining(NOT_GIVEN);
    }

    @Test
    void rejectsAMemoWithOneStaleState() {
        memo.put(7, 7, 99);
        assertThatIllegalArgumentException().isThrownBy(() -> MOST.search(memo)).withMessageContaining(NOT_GIVEN);
    }

    @Test
    void rejectsAMemoThatGivesZeroForAnAbsentState() {
        memo.absent = 0;
        assertThatIllegalArgumentException().isThrownBy(() -> MOST.search(memo)).withMessageContaining(NOT_GIVEN);
    }

    @Test
    void rejectsAMemoWhoseStatesShareKeys() {
        memo.key = (chainsGone, loopsGone) -> 31 * chainsGone + loopsGone;
        assertThatIllegalArgumentException().isThrownBy(() -> MOST.search(memo)).withMessageContaining(NOT_GIVEN);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10, 1000})
    void rejectsAMemoThatForgets(int capacity) {
        memo.afterPut = () -> {
            if (memo.margins.size() > capacity) {
                memo.margins.clear();
            }
        };
        assertThatIllegalArgumentException().isThrownBy(() -> MOST.search(memo)).withMessageContaining("forgot");
    }
}
