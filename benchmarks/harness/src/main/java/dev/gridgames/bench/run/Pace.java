package dev.gridgames.bench.run;

import dev.gridgames.bench.data.Fork;
import dev.gridgames.bench.data.JmhJson;
import dev.gridgames.bench.guest.JmhHost;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Defaults;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * How long a benchmark's forks warm up and measure. The user's options come first, and then its annotations. Where both
 * are silent JMH would take 100 s a fork, so we fill in shorter times, which forks that do not count then correct.
 *
 * @param warmUp the time of a warm-up iteration if it is ours to choose, and {@code measurement} that of a measured one
 * @param counts JMH's options for the numbers of iterations that are ours to choose
 * @param iteration the time of a measured iteration, whoever chose it
 * @param statedWarmUp the time of a warm-up iteration if it is not ours to choose
 */
record Pace(
        Optional<Duration> warmUp,
        Optional<Duration> measurement,
        List<String> counts,
        Duration iteration,
        Duration timeout,
        Duration statedWarmUp) {
    private static final Duration SHORTEST = Duration.ofSeconds(1);
    private static final Duration JMHS_OWN = Duration.ofSeconds(10);
    private static final Duration WARM_UP_IF_COLD = Duration.ofSeconds(4);
    private static final int WARM_UPS = 2;

    /** Enough for one costly call in a hundred to get its due weight. */
    private static final double CALLS_TO_MEASURE = 500;

    /** The optimising compiler waits for about as many calls of a method that has no long loop. */
    private static final double CALLS_TO_COMPILE = 20_000;

    /** More than JMH itself allocates around an iteration. */
    private static final double FIXTURE_BYTES = 100_000;

    /** JMH interrupts a benchmark at its time-out, and a fork has this long to start or to end after that. */
    private static final Duration GRACE = Duration.ofSeconds(5);

    private static final int LONGER = 4;

    static Pace of(Options given, BenchmarkListEntry own) {
        Optional<Duration> warmUpTime =
                first(given.getWarmupTime(), own.getWarmupTime()).map(Pace::duration);
        Optional<Duration> time =
                first(given.getMeasurementTime(), own.getMeasurementTime()).map(Pace::duration);
        Duration timeout = duration(first(given.getTimeout(), own.getTimeout()).orElse(Defaults.TIMEOUT));
        // A single shot keeps JMH's defaults.
        boolean timed = own.getMode() != Mode.SingleShotTime;
        Optional<Integer> warmUps = first(given.getWarmupIterations(), own.getWarmupIterations());
        boolean ourWarmUp = timed && warmUpTime.isEmpty() && warmUps.orElse(WARM_UPS) > 0;
        boolean ourMeasurement = timed && time.isEmpty();
        List<String> counts = new ArrayList<>();
        if (ourWarmUp && warmUps.isEmpty()) {
            counts.addAll(List.of("-wi", Integer.toString(WARM_UPS)));
        }
        if (ourMeasurement
                && first(given.getMeasurementIterations(), own.getMeasurementIterations())
                        .isEmpty()) {
            counts.addAll(List.of("-i", "1"));
        }
        return new Pace(
                Optional.of(SHORTEST.dividedBy(WARM_UPS)).filter(unused -> ourWarmUp),
                Optional.of(SHORTEST).filter(unused -> ourMeasurement),
                counts,
                time.orElse(SHORTEST),
                timeout,
                warmUpTime.orElse(Duration.ZERO));
    }

    boolean isShort() {
        return iteration.compareTo(SHORTEST) < 0;
    }

    boolean hasChoice() {
        return warmUp.isPresent() || measurement.isPresent();
    }

    /** Returns the pace that suits a benchmark, given a fork that ran at this one. Its scores are in {@code unit}. */
    Pace after(JmhHost.Reply fork, String unit) {
        JmhHost.Iteration last = fork.measured().get(fork.measured().size() - 1);
        double secondsACall = iteration.toNanos() / 1e9 / Math.max(1, last.operations());
        // Where a fixture takes most of the time, the benchmark's own code gets its second of warm-up late.
        double ownShare = JmhJson.nanos(last.score(), unit) / 1e9 / secondsACall;
        double warming = Math.min(CALLS_TO_COMPILE * secondsACall, SHORTEST.toSeconds() / ownShare);
        Duration warmUpTime =
                within(isCold(fork, unit) ? WARM_UP_IF_COLD : SHORTEST, warming).dividedBy(WARM_UPS);
        Duration time = fixtureAllocates(fork, last) ? JMHS_OWN : within(SHORTEST, CALLS_TO_MEASURE * secondsACall);
        return new Pace(
                warmUp.map(unused -> warmUpTime),
                measurement.map(unused -> time),
                counts,
                measurement.isPresent() ? time : iteration,
                timeout,
                statedWarmUp);
    }

    /** Returns whether it measures for longer than the fork that led to it, so that a second fork can check that one. */
    boolean isLengthened() {
        return counts.contains("-i") && iteration.compareTo(SHORTEST) > 0;
    }

    /**
     * Returns this with JMH's own number of iterations if a shorter fork and one at this pace disagree. The benchmark
     * then has costs so rare that it matters whether one more of them falls into an iteration.
     */
    Pace checked(double shorterNanos, double nanos) {
        List<String> chosen = new ArrayList<>(counts);
        if (Math.max(shorterNanos, nanos) > Fork.GAIN * Math.min(shorterNanos, nanos)) {
            chosen.set(counts.indexOf("-i") + 1, Integer.toString(Defaults.MEASUREMENT_ITERATIONS));
        }
        return new Pace(warmUp, measurement, chosen, iteration, timeout, statedWarmUp);
    }

    /** Returns this with measured iterations that are several times as long. */
    Pace longer() {
        Duration time = iteration.multipliedBy(LONGER);
        return new Pace(warmUp, Optional.of(time), counts, time, timeout, statedWarmUp);
    }

    List<String> options() {
        List<String> options = new ArrayList<>(counts);
        warmUp.ifPresent(time -> options.addAll(List.of("-w", time.toMillis() + "ms")));
        measurement.ifPresent(time -> options.addAll(List.of("-r", time.toMillis() + "ms")));
        return options;
    }

    /** Returns how long to wait for the end of an iteration. */
    Duration patience() {
        return Collections.max(List.of(iteration, statedWarmUp, warmUp.orElse(statedWarmUp)))
                .plus(timeout)
                .plus(GRACE);
    }

    /** Returns whether a fork was much faster when it was measured than at the end of its warm-up. */
    static boolean isCold(JmhHost.Reply fork, String unit) {
        List<JmhHost.Iteration> warmUp = fork.warmUp();
        double measured = fork.measured().stream()
                .mapToDouble(JmhHost.Iteration::score)
                .average()
                .orElseThrow();
        // A first iteration is always slow, and says nothing of the state at its end.
        return warmUp.size() > 1
                && JmhJson.nanos(warmUp.get(warmUp.size() - 1).score(), unit)
                        > Fork.GAIN * JmhJson.nanos(measured, unit);
    }

    /** JMH shares out what an iteration's fixtures allocate among its calls, so a shorter iteration shows more of it. */
    private static boolean fixtureAllocates(JmhHost.Reply fork, JmhHost.Iteration measured) {
        return fork.warmUp().stream()
                .skip(Math.max(1, fork.warmUp().size() - 1))
                .anyMatch(shorter -> shorter.bytes() > Fork.GAIN * measured.bytes()
                        && (shorter.bytes() - measured.bytes()) * shorter.operations() > FIXTURE_BYTES);
    }

    /** Returns some seconds, rounded, but no less than the least and no more than JMH's own. */
    private static Duration within(Duration least, double seconds) {
        long whole = Math.min(Math.round(seconds), JMHS_OWN.toSeconds());
        return Duration.ofSeconds(Math.max(least.toSeconds(), whole));
    }

    private static Duration duration(TimeValue time) {
        return Duration.ofNanos(time.convertTo(TimeUnit.NANOSECONDS));
    }

    private static <T> Optional<T> first(org.openjdk.jmh.util.Optional<T> users, org.openjdk.jmh.util.Optional<T> own) {
        return Optional.ofNullable(users.orElse(own.orElse(null)));
    }
}
