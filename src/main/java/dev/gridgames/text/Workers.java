package dev.gridgames.text;

import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Threads that run jobs for one caller, who runs jobs too instead of waiting. So every job gets done even if no thread
 * is ever started. A job never waits for the stream, and so a wait for a job is short and outlasts an interrupt.
 */
final class Workers implements Runnable {
    /** Work that any thread may do. */
    abstract static class Job {
        private volatile boolean done;
        private @Nullable Throwable failure;

        abstract void run();

        final boolean isDone() {
            return done;
        }
    }

    private final Queue<Job> waiting = new ArrayDeque<>();
    private int threads;
    private boolean stopped;

    void start(int count) {
        for (; threads < count; threads++) {
            Thread worker = new Thread(this, "gridgames-reader");
            worker.setDaemon(true);
            worker.start();
        }
    }

    /** Returns how many jobs of one kind keep every thread busy, beside the one that the caller needs next. */
    int jobsAhead() {
        return threads == 0 ? 0 : 2 * (threads + 1);
    }

    synchronized void submit(Job job) {
        waiting.add(job);
        notifyAll();
    }

    /** Returns once the job is done, and throws whatever it threw. */
    void await(Job job) {
        workUntil(job);
        if (job.failure != null) {
            throw unchecked(job.failure);
        }
    }

    synchronized void stop() {
        stopped = true;
        notifyAll();
    }

    @Override
    public void run() {
        workUntil(null);
    }

    /** Throws a failure that is an error, and returns any other to be thrown. */
    static RuntimeException unchecked(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return failure instanceof RuntimeException exception ? exception : new IllegalStateException(failure);
    }

    private void workUntil(@Nullable Job needed) {
        for (Job job = take(needed); job != null; job = take(needed)) {
            try {
                job.run();
            } catch (Throwable failure) {
                job.failure = failure;
            }
            synchronized (this) {
                job.done = true;
                notifyAll();
            }
        }
    }

    /** Returns a job to run, or nothing once the needed job is done or, if none is needed, the workers are stopped. */
    private synchronized @Nullable Job take(@Nullable Job needed) {
        boolean interrupted = false;
        Job job = null;
        while (job == null && !(needed == null ? stopped : needed.done)) {
            job = needed != null && waiting.remove(needed) ? needed : waiting.poll();
            try {
                if (job == null) {
                    wait();
                }
            } catch (InterruptedException keptForLater) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return job;
    }
}
