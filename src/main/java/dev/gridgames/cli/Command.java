package dev.gridgames.cli;

import dev.gridgames.Game;
import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** A subcommand. Its arguments are declared in code, which spares the start-up picocli's reflection. */
abstract class Command {
    static final int DONE = 0;
    static final int WRONG_ANSWER = 1;
    static final int BAD_USAGE_OR_INPUT = 2;

    final CommandSpec spec;

    Command(String name, String description, String example) {
        spec = spec(name, description, example);
    }

    /** Returns the exit status. */
    abstract int run(Terminal terminal) throws IOException;

    /** Returns help that is too costly to prepare on every start. */
    String moreHelp() {
        return "";
    }

    static CommandSpec spec(String name, String description, String example) {
        CommandSpec spec = CommandSpec.create().name(name).interpolateVariables(false);
        spec.usageMessage()
                .description(description)
                .sortOptions(false)
                .footerHeading("%nExample:%n")
                .footer("  java -jar gridgames-cli.jar " + example);
        return spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    }

    final OptionSpec option(OptionSpec.Builder builder, String description) {
        OptionSpec option = builder.description(description).build();
        spec.addOption(option);
        return option;
    }

    final OptionSpec option(String name, String label, Class<?> type, String description) {
        return option(OptionSpec.builder(name).paramLabel(label).type(type), description);
    }

    /** Adds the next positional parameter. An arity of {@code 0..*} takes all that remain, as an array. */
    final PositionalParamSpec positional(String label, String arity, String description) {
        boolean rest = arity.endsWith("*");
        PositionalParamSpec positional = PositionalParamSpec.builder()
                .paramLabel(label)
                .index(spec.positionalParameters().size() + (rest ? "..*" : ""))
                .arity(arity)
                .required(arity.equals("1"))
                .type(rest ? String[].class : String.class)
                .description(description)
                .build();
        spec.addPositional(positional);
        return positional;
    }

    final PositionalParamSpec gameParameter() {
        return positional("GAME", "1", "dots or parity.");
    }

    static Game<?, ?> game(PositionalParamSpec parameter) {
        return Names.game(parameter.getValue());
    }
}
