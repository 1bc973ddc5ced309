package dev.gridgames.bench.fork;

import java.lang.reflect.Method;
import java.util.concurrent.locks.LockSupport;

/** Asks HotSpot what its JIT compiler is doing. Its total time would not show a long compilation until that had ended. */
public final class Jit {
    /** The public way to this command is an MBean server, which would add a fifth to the time of a fork. */
    public static final String FLAG = "--add-opens=jdk.management/com.sun.management.internal=ALL-UNNAMED";

    private static final int LOOKS = 8;

    private Jit() {}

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
