package dev.gridgames.suite;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ServiceConfigurationError;

/**
 * Answers one question of the harness, in a process of its own. So the harness knows no game, and runs no solver that
 * could hang it. The arguments are the class of the request and its file of JSON, which the reply replaces.
 */
public final class Questions {
    private Questions() {}

    public static void main(String[] args) throws IOException {
        Gson json = new Gson();
        try {
            Object request = json.fromJson(Files.readString(Path.of(args[1])), Class.forName(args[0]));
            Files.writeString(Path.of(args[1]), json.toJson(answer(request)));
        } catch (ReflectiveOperationException | RuntimeException | LinkageError | ServiceConfigurationError failure) {
            System.err.println(failure.getCause() == null ? failure : failure.getCause());
            System.exit(1);
        }
        // A user's solver may have left threads.
        System.exit(0);
    }

    private static Object answer(Object request) throws IOException, ReflectiveOperationException {
        if (request instanceof Roster.Request roster) {
            return Roster.of(roster);
        }
        return request instanceof Judge.Request output
                ? Judge.judge(output)
                : Preparer.prepare((Preparer.Request) request);
    }
}
