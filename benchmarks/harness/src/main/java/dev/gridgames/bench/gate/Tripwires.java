package dev.gridgames.bench.gate;

import dev.gridgames.bench.guest.Wire;
import dev.gridgames.bench.process.Build;
import dev.gridgames.bench.process.Code;
import dev.gridgames.bench.process.Guests;
import dev.gridgames.bench.process.Home;
import dev.gridgames.bench.run.Samples;
import dev.gridgames.bench.run.Timer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.util.Textifier;
import org.objectweb.asm.util.TraceMethodVisitor;

/**
 * Finds out which rows a change can reach. In a copy of the code, every method that differs from the baseline's reports
 * that it has run. A row that runs a whole fork on that copy with no report runs only code that the baseline has too.
 */
final class Tripwires {
    /** A whole process starts more slowly from a larger jar, though it runs the same code. */
    private static final double SAME_SIZE = 0.02;

    private final Home home;
    private final Build wired;
    private final boolean reachesEveryRow;
    private final boolean resized;

    /** Each wired method, by the number that it reports. */
    private final List<Change> changes = new ArrayList<>();

    /**
     * A method that may run differently.
     *
     * @param place its file, and the first line that differs
     * @param edited whether its own code differs, and not only the layout of its class
     */
    record Change(String type, String method, String place, boolean edited) {
        boolean isAt(Samples.Frame frame) {
            return frame.type().equals(type) && frame.method().equals(method);
        }
    }

    Tripwires(Home home, Build baseline, Build current) throws IOException {
        this.home = home;
        Set<String> changed = current.code().differences(baseline.code());
        reachesEveryRow = !current.code().keepsLibrariesOf(baseline.code())
                || !changed.stream().allMatch(name -> name.endsWith(".class"));
        resized = Math.abs(size(baseline) / size(current) - 1) > SAME_SIZE;
        changed.removeIf(name -> !name.endsWith(".class"));
        Map<String, ClassNode> old = new HashMap<>();
        baseline.code()
                .forEachRoot(root -> forEachFile(
                        root, changed, name -> old.put(name, read(root.resolve(name), ClassReader.SKIP_DEBUG))));
        List<Path> copies = new ArrayList<>();
        for (Path entry : current.code().own()) {
            copies.add(home.copyOf(entry));
        }
        wired = current.on(new Code(copies, current.code().libraries()));
        wired.code().forEachRoot(root -> {
            Guests.copy(Wire.class, root);
            forEachFile(root, changed, name -> wire(root.resolve(name), old.getOrDefault(name, new ClassNode())));
        });
    }

    /** Returns whether a row may run differently in the two builds. */
    boolean reach(Timer timer) throws IOException {
        if (reachesEveryRow || (resized && timer.isWholeProcess())) {
            return true;
        }
        Path reports = home.newFolder("wire").resolve("reports");
        return !run(timer, reports, true) || Files.exists(reports);
    }

    /** Returns the wired methods that a row runs. */
    List<Change> ranBy(Timer timer) throws IOException {
        Path reports = Files.createFile(home.newFolder("wire").resolve("reports"));
        run(timer, reports, false);
        return Files.readAllLines(reports).stream()
                .distinct()
                .map(number -> changes.get(Integer.parseInt(number)))
                .toList();
    }

    private boolean run(Timer timer, Path reports, boolean halt) {
        return timer.on(wired).tryOut(List.of("-D" + Wire.FILE + "=" + reports, "-D" + Wire.HALT + "=" + halt));
    }

    private static double size(Build build) {
        return build.code().own().stream()
                .mapToLong(entry -> entry.toFile().length())
                .sum();
    }

    private static void forEachFile(Path root, Set<String> names, IOConsumer<String> action) throws IOException {
        IOConsumer.forEach(names.stream().filter(name -> Files.exists(root.resolve(name))), action);
    }

    private void wire(Path file, ClassNode old) throws IOException {
        // Line numbers and the names of variables change nothing that runs.
        ClassNode bare = read(file, ClassReader.SKIP_DEBUG);
        ClassNode now = read(file, 0);
        // A new layout of its objects, or a lost override, can slow a class whose methods are all as they were.
        boolean reshaped = !layout(old).equals(layout(bare)) || !members(bare).containsAll(members(old));
        for (int index = 0; index < now.methods.size(); index++) {
            MethodNode method = now.methods.get(index);
            MethodNode after = bare.methods.get(index);
            MethodNode before = old.methods.stream()
                    .filter(each -> each.name.equals(method.name) && each.desc.equals(method.desc))
                    .findFirst()
                    .orElse(new MethodNode());
            boolean edited = before.name == null || !code(before).equals(code(after));
            if (method.instructions.size() > 0 && (reshaped || edited)) {
                String place = Objects.toString(now.sourceFile, now.name) + firstLineThatDiffers(before, method);
                InsnList report = new InsnList();
                report.add(new LdcInsnNode(Integer.toString(changes.size())));
                report.add(new MethodInsnNode(
                        Opcodes.INVOKESTATIC, Type.getInternalName(Wire.class), "trip", "(Ljava/lang/String;)V"));
                method.instructions.insert(report);
                changes.add(new Change(now.name.replace('/', '.'), method.name, place, edited));
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        now.accept(writer);
        Files.write(file, writer.toByteArray());
    }

    /** Returns a colon and the line, if the class has line numbers. A new variable renumbers others, so those do not count. */
    private static String firstLineThatDiffers(MethodNode before, MethodNode now) {
        Iterator<String> old = Stream.of(before.instructions.toArray())
                .filter(step -> step.getOpcode() >= 0)
                .map(Tripwires::text)
                .iterator();
        String line = "";
        for (AbstractInsnNode step : now.instructions) {
            if (step instanceof LineNumberNode number) {
                line = ":" + number.line;
            } else if (step.getOpcode() >= 0 && !(old.hasNext() && old.next().equals(text(step)))) {
                break;
            }
        }
        return line;
    }

    private static String text(AbstractInsnNode step) {
        Textifier text = new Textifier();
        step.accept(new TraceMethodVisitor(text));
        return step instanceof VarInsnNode
                ? Integer.toString(step.getOpcode())
                : text.getText().toString();
    }

    private static String layout(ClassNode type) {
        return type.access + " " + type.superName + type.interfaces
                + type.fields.stream()
                        .filter(field -> (field.access & Opcodes.ACC_STATIC) == 0)
                        .map(Tripwires::field)
                        .toList();
    }

    /** Returns the fields, and the methods that may override another. */
    private static Set<String> members(ClassNode type) {
        return Stream.concat(
                        type.fields.stream().map(Tripwires::field),
                        type.methods.stream()
                                .filter(method -> (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0)
                                .map(method -> method.name + method.desc))
                .collect(Collectors.toSet());
    }

    private static String field(FieldNode field) {
        return field.access + field.name + field.desc;
    }

    private static String code(MethodNode method) {
        Textifier text = new Textifier();
        method.accept(new TraceMethodVisitor(text));
        return method.access + method.name + method.desc + text.getText();
    }

    private static ClassNode read(Path file, int options) throws IOException {
        ClassNode type = new ClassNode();
        new ClassReader(Files.readAllBytes(file)).accept(type, options);
        return type;
    }
}
