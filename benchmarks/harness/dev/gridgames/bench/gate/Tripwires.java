package dev.gridgames.bench.gate;

import dev.gridgames.bench.process.Build;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.util.Textifier;
import org.objectweb.asm.util.TraceMethodVisitor;

/**
 * Finds out which rows a change can reach. In a copy of the library, every method that differs from the baseline's
 * halts the JVM. A row that runs to its end on that copy runs only code that the baseline has too.
 */
final class Tripwires {
    private Tripwires() {}

    /** Returns the wired copy, or nothing if more than classes differ, which may reach any row. */
    static Optional<Build> lay(Build baseline, Build current, Path folder) throws IOException {
        Set<String> changed = current.differences(baseline);
        if (!changed.stream().allMatch(name -> name.endsWith(".class"))) {
            return Optional.empty();
        }
        Path copy = Files.copy(current.library(), folder.resolve("wired.jar"));
        try (FileSystem before = FileSystems.newFileSystem(baseline.library());
                FileSystem now = FileSystems.newFileSystem(copy)) {
            for (String name : changed) {
                if (Files.exists(now.getPath(name))) {
                    ClassNode old = Files.exists(before.getPath(name)) ? read(before.getPath(name)) : new ClassNode();
                    Files.write(now.getPath(name), wired(old, read(now.getPath(name))));
                }
            }
        }
        return Optional.of(new Build(copy, current.suites(), current.extras()));
    }

    private static byte[] wired(ClassNode old, ClassNode now) {
        Set<String> oldCode = old.methods.stream().map(Tripwires::code).collect(Collectors.toSet());
        // A new layout of its objects, or a lost override, can slow a class whose methods are all as they were.
        boolean reshaped = !layout(old).equals(layout(now)) || !members(now).containsAll(members(old));
        for (MethodNode method : now.methods) {
            if (method.instructions.size() > 0 && (reshaped || !oldCode.contains(code(method)))) {
                InsnList halt = new InsnList();
                halt.add(new MethodInsnNode(
                        Opcodes.INVOKESTATIC, "java/lang/Runtime", "getRuntime", "()Ljava/lang/Runtime;"));
                halt.add(new InsnNode(Opcodes.ICONST_1));
                halt.add(new MethodInsnNode(Opcodes.INVOKEVIRTUAL, "java/lang/Runtime", "halt", "(I)V"));
                method.instructions.insert(halt);
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        now.accept(writer);
        return writer.toByteArray();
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

    /** Leaves out line numbers and the names of variables, which change nothing that runs. */
    private static ClassNode read(Path file) throws IOException {
        ClassNode type = new ClassNode();
        new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_DEBUG);
        return type;
    }
}
