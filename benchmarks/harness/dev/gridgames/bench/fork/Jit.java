package dev.gridgames.bench.fork;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Asks HotSpot what its JIT compiler is doing. */
public final class Jit {
    /** The public way to this command is an MBean server, which would add a fifth to the time of a fork. */
    public static final String FLAG = "--add-opens=jdk.management/com.sun.management.internal=ALL-UNNAMED";

    private static final int LOOKS = 8;

    /** There is none under {@code -Xint}. */
    private static final @Nullable CompilationMXBean COMPILER = ManagementFactory.getCompilationMXBean();

    private Jit() {}

    /** Returns the time that it has spent on the compilations that have ended. */
    static long totalMillis() {
        return COMPILER == null ? 0 : COMPILER.getTotalCompilationTime();
    }

    /** Returns whether it has work that a moment does not finish. The question itself gives it a little. */
    static boolean isBusy() {
        for (int look = 0; look < LOOKS; look++) {
            if (!hasWork()) {
                return false;
            }
            LockSupport.parkNanos(1_000_000);
        }
        return true;
    }

    private static boolean hasWork() {
        try {
            Class<?> commands = Class.forName("com.sun.management.internal.DiagnosticCommandImpl");
            Method instance = commands.getDeclaredMethod("getDiagnosticCommandMBean");
            Method execute = commands.getDeclaredMethod("executeDiagnosticCommand", String.class);
            instance.setAccessible(true);
            execute.setAccessible(true);
            return execute.invoke(instance.invoke(null), "Compiler.queue")
                    .toString()
                    .contains("::");
        } catch (ReflectiveOperationException notHotSpot) {
            throw new IllegalStateException(notHotSpot);
        }
    }
}
