package dev.gridgames.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

/** A subcommand, which declares its arguments in its fields. Commons CLI parses them, because it loads quickly. */
abstract class Command {
    static final int DONE = 0;
    static final int WRONG_ANSWER = 1;
    static final int BAD_USAGE_OR_INPUT = 2;

    private static final Option HELP = new Option("h", "help", false, "");

    final String name;
    final String description;
    private final String example;
    private final Map<Argument, String> valueNames = new LinkedHashMap<>();
    private final List<Argument> operands = new ArrayList<>();
    private int requiredOperands;
    private List<String> typedOperands = List.of();

    Command(String name, String description, String example) {
        this.name = name;
        this.description = description;
        this.example = example;
    }

    /** Returns the exit status. */
    abstract int run(Terminal terminal) throws IOException;

    /** Returns help that is too costly to prepare on every start. */
    String moreHelp() {
        return "";
    }

    /** Declares an option, which takes a value unless {@code valueName} is empty. */
    final Argument option(String option, String valueName, String about) {
        Argument argument = new Argument(option, about);
        valueNames.put(argument, valueName);
        return argument;
    }

    /** Declares the next operand. As in a usage line, {@code [FILE]} is optional and {@code [FILE...]} takes the rest. */
    final Argument operand(String label, String about) {
        Argument argument = new Argument(label, about);
        operands.add(argument);
        requiredOperands += label.startsWith("[") ? 0 : 1;
        return argument;
    }

    final Argument gameOperand() {
        return operand("GAME", "dots or parity.");
    }

    /** Returns what was typed for an operand that takes the rest. */
    final List<String> all(Argument rest) {
        return typedOperands.subList(operands.indexOf(rest), typedOperands.size());
    }

    final int parseAndRun(String[] arguments, Terminal terminal) throws IOException {
        CommandLine parsed = parse(arguments);
        // The parser's own look-ups start the JVM's machinery for streams, which takes longer than a small case.
        List<Option> given = List.of(parsed.getOptions());
        if (given.contains(HELP)) {
            terminal.print(help());
            return DONE;
        }
        Map<String, String> typed = new HashMap<>();
        for (Option option : given) {
            String key = "--" + option.getLongOpt();
            if (typed.put(key, option.getValue("")) != null && option.hasArg()) {
                throw misuse("Found " + key + " twice.");
            }
        }
        for (Argument option : valueNames.keySet()) {
            option.set(typed.get(option.name));
        }
        typedOperands = parsed.getArgList();
        if (typedOperands.size() < requiredOperands) {
            throw misuse("Missing " + operands.get(typedOperands.size()).name + ".");
        }
        for (int index = 0; index < typedOperands.size(); index++) {
            if (index < operands.size()) {
                operands.get(index).set(typedOperands.get(index));
            } else if (index == 0 || !operands.get(operands.size() - 1).name.endsWith("...]")) {
                throw misuse("Found one argument too many: '" + typedOperands.get(index) + "'.");
            }
        }
        return run(terminal);
    }

    /** Returns one entry of a help text. */
    static String entry(String term, String about) {
        return "  " + term + " ".repeat(Math.max(1, 23 - term.length())) + about + "\n";
    }

    static String exampleOf(String arguments) {
        return "\nExample:\n  java -jar gridgames-cli.jar " + arguments + "\n";
    }

    private CommandLine parse(String[] arguments) {
        Options options = new Options().addOption(HELP);
        for (Map.Entry<Argument, String> option : valueNames.entrySet()) {
            options.addOption(new Option(
                    null, option.getKey().name.substring(2), !option.getValue().isEmpty(), ""));
        }
        try {
            return DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .get()
                    .parse(options, arguments);
        } catch (UnrecognizedOptionException unknown) {
            throw Names.unknown(
                    "option",
                    unknown.getOption(),
                    options.getOptions().stream()
                            .map(option -> "--" + option.getLongOpt())
                            .toList());
        } catch (ParseException bad) {
            throw misuse(bad.getMessage() + ".");
        }
    }

    private String help() {
        StringBuilder usage = new StringBuilder("Usage: gridgames " + name);
        StringBuilder entries = new StringBuilder();
        for (Argument operand : operands) {
            usage.append(' ').append(operand.name);
            entries.append(entry(operand.name, operand.description));
        }
        valueNames.forEach((option, value) -> entries.append(entry(option.name + " " + value, option.description)));
        return usage + " [OPTION...]\n" + description + "\n\n" + entries + entry("-h, --help", "Show this help.")
                + exampleOf(example) + moreHelp();
    }

    private UsageException misuse(String problem) {
        return new UsageException(problem + " See 'gridgames " + name + " --help'.");
    }
}
