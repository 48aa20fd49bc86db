package hotplate.host.watchdog;

import hotplate.host.watchdog.hooks.Hooks;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Puts {@link Hooks} into one class: before each backward jump, at the end of each lambda, whose
 * loop may be a stream's, and in place of each exit. No line, local or stack map changes.
 */
final class ClassWeaver extends ClassVisitor {
  private static final String HOOKS = Type.getInternalName(Hooks.class);

  private String file;
  private boolean changed;

  private ClassWeaver(ClassWriter writer, String className) {
    super(Opcodes.ASM9, writer);
    file = className.replace('/', '.');
  }

  /** Empty if the class has no loop and no exit. */
  static Optional<byte[]> weave(byte[] bytes) {
    var reader = new ClassReader(bytes);
    var writer = new ClassWriter(reader, 0);
    var weaver = new ClassWeaver(writer, reader.getClassName());
    reader.accept(weaver, 0);
    return weaver.changed ? Optional.of(writer.toByteArray()) : Optional.empty();
  }

  @Override
  public void visitSource(@Nullable String source, @Nullable String debug) {
    file = source == null ? file : source;
    super.visitSource(source, debug);
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    return new MethodWeaver(
        super.visitMethod(access, name, descriptor, signature, exceptions),
        name.startsWith("lambda$"));
  }

  /** The descriptor of the hook that stands for a method, if that is an exit. */
  private static Optional<String> exitHook(String owner, String name) {
    if (!name.equals("exit")) {
      return Optional.empty();
    }
    return switch (owner) {
      case "java/lang/System" -> Optional.of("(I)V");
      case "java/lang/Runtime" -> Optional.of("(Ljava/lang/Runtime;I)V");
      default -> Optional.empty();
    };
  }

  private final class MethodWeaver extends MethodVisitor {
    private final boolean lambda;
    private final Map<Label, Integer> linesBehind = new HashMap<>();
    private int line;

    MethodWeaver(MethodVisitor writer, boolean lambda) {
      super(Opcodes.ASM9, writer);
      this.lambda = lambda;
    }

    @Override
    public void visitLabel(Label label) {
      linesBehind.put(label, line);
      super.visitLabel(label);
    }

    @Override
    public void visitLineNumber(int number, Label start) {
      line = number;
      linesBehind.put(start, number);
      super.visitLineNumber(number, start);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
      Integer head = linesBehind.get(target);
      if (head != null) {
        callLoopHook(head);
      }
      super.visitJumpInsn(opcode, target);
    }

    @Override
    public void visitInsn(int opcode) {
      if (lambda && opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
        callLoopHook(line);
      }
      super.visitInsn(opcode);
    }

    private void callLoopHook(int atLine) {
      changed = true;
      super.visitLdcInsn(atLine > 0 ? file + ":" + atLine : file);
      super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, "loop", "(Ljava/lang/String;)V", false);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      Optional<String> hook = exitHook(owner, name);
      if (hook.isPresent()) {
        changed = true;
        super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, name, hook.get(), false);
      } else {
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
      }
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      for (int at = 0; at < arguments.length; at++) {
        if (arguments[at] instanceof Handle method) {
          Optional<String> hook = exitHook(method.getOwner(), method.getName());
          if (hook.isPresent()) {
            changed = true;
            arguments[at] = new Handle(Opcodes.H_INVOKESTATIC, HOOKS, "exit", hook.get(), false);
          }
        }
      }
      super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
      super.visitMaxs(maxStack + 1, maxLocals);
    }
  }
}
