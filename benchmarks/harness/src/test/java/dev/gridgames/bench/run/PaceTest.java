package dev.gridgames.bench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridgames.bench.guest.JmhHost;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkListEntry;

class PaceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AverageTime    | -f 1                       | -wi 2 -i 1 -w 500ms -r 1000ms
            AverageTime    | -wi 3 -w 1s -i 2 -r 2s     | ''
            AverageTime    | -wi 0 -i 7                 | -r 1000ms
            SingleShotTime | -f 1                       | ''
            """)
    void weFillInOnlyWhatIsNotStated(Mode mode, String given, String ours) {
        assertThat(String.join(" ", pace(mode, given).options())).isEqualTo(ours);
    }

    /** The columns are a call's time, the calls in a second, and the bytes of a call in the warm-up and afterwards. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a quick call                         | 1e2  | 10000000 | 16  | 16  | -w 500ms -r 1000ms
            hundreds of slow calls               | 1e7  | 100      | 0   | 0   | -w 500ms -r 5000ms
            no longer than JMH's own             | 1e8  | 10       | 0   | 0   | -w 500ms -r 10000ms
            a slow fixture delays compiling      | 2e4  | 1000     | 0   | 0   | -w 5000ms -r 1000ms
            an iteration's fixture that allocates | 2e4 | 50000    | 670 | 335 | -w 500ms -r 10000ms
            """)
    void oneForkShowsHowLongToLook(
            String kind, double nanos, long calls, double earlyBytes, double bytes, String times) {
        JmhHost.Iteration early = new JmhHost.Iteration(nanos, calls / 2, earlyBytes, 0);
        JmhHost.Reply fork = new JmhHost.Reply(
                "",
                "",
                List.of(early, early),
                List.of(new JmhHost.Iteration(nanos, calls, bytes, 0)),
                Instant.EPOCH,
                "");
        assertThat(String.join(
                        " ", pace(Mode.AverageTime, "").after(fork, "ns/op").options()))
                .endsWith(times);
    }

    @ParameterizedTest
    @CsvSource({"20, 21, -i 1", "20, 44, -i 5", "60, 44, -i 5"})
    void twoLengthsThatDisagreeCallForAllOfJmhsIterations(double shorter, double longer, String count) {
        assertThat(String.join(
                        " ", pace(Mode.AverageTime, "").checked(shorter, longer).options()))
                .contains(count);
    }

    private static Pace pace(Mode mode, String given) {
        return new JmhArguments(given)
                .pace(new BenchmarkListEntry(
                        "A",
                        "A",
                        "run",
                        mode,
                        silent(),
                        new int[] {1},
                        silent(),
                        silent(),
                        silent(),
                        silent(),
                        silent(),
                        silent(),
                        silent(),
                        silent(),
                        silent(),
                        silent(),
                        silent(),
                        silent(),
                        silent(),
                        silent(),
                        silent(),
                        silent(),
                        silent()));
    }

    private static <T> org.openjdk.jmh.util.Optional<T> silent() {
        return org.openjdk.jmh.util.Optional.none();
    }
}
