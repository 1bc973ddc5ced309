package dev.gridgames.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentTest {
    private static final List<String> NOT_PLAIN =
            List.of("1d", "2f", "2L", "1m", "1e3", "0x1p3", "Infinity", " 1", "1 ", "+1", "1,5", "1.2.3", "\u0663", "");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve dots --time-limit",
                "solve parity --threads",
                "check dots - answers --time-limit",
                "explain dots --time-limit",
                "explain dots --memory",
                "explain parity --case",
                "generate dots --rows",
                "generate dots --columns",
                "generate dots --count",
                "generate dots --seed",
                "generate parity --largest"
            })
    void aNumberOptionTakesOnlyPlainDigits(String command) {
        String option = command.substring(command.indexOf("--"));
        for (String value : NOT_PLAIN) {
            ByteArrayOutputStream err = new ByteArrayOutputStream();
            Terminal terminal = new Terminal(
                    InputStream.nullInputStream(),
                    OutputStream.nullOutputStream(),
                    new PrintStream(err, true, StandardCharsets.UTF_8));
            assertThat(Main.run(terminal, (command.replace(' ', '|') + "|" + value).split("\\|", -1)))
                    .as(value)
                    .isEqualTo(2);
            assertThat(err.toString(StandardCharsets.UTF_8)).contains("found " + option + " " + value + ", expected");
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "60, 60", "0.25, 0.25", ".5, 0.5"})
    void aFractionIsRead(String text, double value) {
        assertThat(typed(text).notNegative()).isEqualTo(value);
    }

    @Test
    void aWholeNumberMayBeNegativeButNotAFraction() {
        assertThat(typed("-12").whole(0)).isEqualTo(-12);
        assertThatThrownBy(() -> typed("1.5").whole(0)).hasMessageContaining("expected a whole number");
    }

    private static Argument typed(String text) {
        Argument argument = new Argument("--option", "");
        argument.set(text);
        return argument;
    }
}
