import static org.objectweb.asm.Opcodes.*;

import hotplate.builder.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * Rewrites jars in place, with a class for each lambda and method reference: the one that Java
 * would otherwise generate at its first use. Java archives a bundle's classes but not those that it
 * generates for a bundle, and generating them is slow while it is starting.
 */
public final class DesugarLambdas {
  private static final String FACTORY = "create$";
  private static final String INSTANCE = "INSTANCE";
  private static final Type OBJECT = Type.getType(Object.class);

  private DesugarLambdas() {}

  /** Takes the jars. */
  public static void main(String[] args) throws IOException {
    for (String jar : args) {
      SortedMap<String, byte[]> entries = Jars.read(Path.of(jar));
      desugar(entries);
      Jars.write(entries, Files.newOutputStream(Path.of(jar)));
    }
  }

  private static void desugar(SortedMap<String, byte[]> entries) {
    Map<String, List<Lambda>> byNestHost = new TreeMap<>();
    for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
      if (entry.getKey().startsWith("hotplate/") && entry.getKey().endsWith(".class")) {
        var writer = new ClassWriter(0);
        new ClassReader(entry.getValue()).accept(new CallSites(writer, byNestHost), 0);
        entry.setValue(writer.toByteArray());
      }
    }
    byNestHost.forEach(
        (host, lambdas) -> {
          entries.put(host + ".class", withNestMembers(entries.get(host + ".class"), lambdas));
          lambdas.forEach(lambda -> entries.put(lambda.name() + ".class", lambda.toClass(host)));
        });
  }

  /** A lambda's body is a private method, which only a member of its nest may call. */
  private static byte[] withNestMembers(byte[] host, List<Lambda> lambdas) {
    var writer = new ClassWriter(0);
    new ClassReader(host).accept(writer, 0);
    lambdas.forEach(lambda -> writer.visitNestMember(lambda.name()));
    return writer.toByteArray();
  }

  /** Replaces each of a class's lambdas by a call to a factory, and notes what that must make. */
  private static final class CallSites extends ClassVisitor {
    private final Map<String, List<Lambda>> byNestHost;
    private String owner = "";
    private String nestHost = "";
    private String source = "";
    private int line;
    private int count;

    CallSites(ClassVisitor next, Map<String, List<Lambda>> byNestHost) {
      super(ASM9, next);
      this.byNestHost = byNestHost;
    }

    @Override
    public void visit(
        int version, int access, String name, String signature, String parent, String[] faces) {
      owner = name;
      nestHost = name;
      super.visit(version, access, name, signature, parent, faces);
    }

    @Override
    public void visitSource(String file, String debug) {
      source = file;
      super.visitSource(file, debug);
    }

    @Override
    public void visitNestHost(String host) {
      nestHost = host;
      super.visitNestHost(host);
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] thrown) {
      return new MethodVisitor(
          ASM9, super.visitMethod(access, name, descriptor, signature, thrown)) {
        @Override
        public void visitLineNumber(int number, Label start) {
          line = number;
          super.visitLineNumber(number, start);
        }

        @Override
        public void visitInvokeDynamicInsn(
            String method, String factory, Handle bootstrap, Object... arguments) {
          // Serializable lambdas, and those that need bridges, have another bootstrap method.
          if (!bootstrap.getOwner().equals("java/lang/invoke/LambdaMetafactory")
              || !bootstrap.getName().equals("metafactory")) {
            super.visitInvokeDynamicInsn(method, factory, bootstrap, arguments);
            return;
          }
          var lambda =
              new Lambda(
                  owner + "$$Desugared" + count++,
                  source,
                  line,
                  Type.getType(factory),
                  method,
                  (Type) arguments[0],
                  (Handle) arguments[1],
                  (Type) arguments[2]);
          byNestHost.computeIfAbsent(nestHost, unused -> new ArrayList<>()).add(lambda);
          super.visitMethodInsn(INVOKESTATIC, lambda.name(), FACTORY, factory, false);
        }
      };
    }
  }

  /**
   * The last five are the arguments of {@code LambdaMetafactory.metafactory}.
   *
   * @param factory from the captured values to the interface
   * @param erased the type of the interface's method
   * @param instantiated the same, with its type arguments filled in
   */
  private record Lambda(
      String name,
      String source,
      int line,
      Type factory,
      String method,
      Type erased,
      Handle target,
      Type instantiated) {

    byte[] toClass(String nestHost) {
      var out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      String[] faces = {factory.getReturnType().getInternalName()};
      out.visit(
          V17, ACC_FINAL | ACC_SUPER | ACC_SYNTHETIC, name, null, OBJECT.getInternalName(), faces);
      out.visitSource(source, null);
      out.visitNestHost(nestHost);
      addConstructor(out);
      addFactory(out);
      addMethod(out);
      return out.toByteArray();
    }

    private String constructor() {
      return Type.getMethodDescriptor(Type.VOID_TYPE, factory.getArgumentTypes());
    }

    private void addConstructor(ClassWriter out) {
      MethodVisitor code = out.visitMethod(ACC_PRIVATE, "<init>", constructor(), null, null);
      code.visitVarInsn(ALOAD, 0);
      code.visitMethodInsn(INVOKESPECIAL, OBJECT.getInternalName(), "<init>", "()V", false);
      int slot = 1;
      Type[] captured = factory.getArgumentTypes();
      for (int i = 0; i < captured.length; i++) {
        String type = captured[i].getDescriptor();
        out.visitField(ACC_PRIVATE | ACC_FINAL, "captured" + i, type, null, null);
        code.visitVarInsn(ALOAD, 0);
        slot = load(code, captured[i], slot);
        code.visitFieldInsn(PUTFIELD, name, "captured" + i, type);
      }
      end(code, Type.VOID_TYPE);
    }

    /** As in Java's own, a lambda that captures nothing is made only once. */
    private void addFactory(ClassWriter out) {
      String face = factory.getReturnType().getDescriptor();
      MethodVisitor code =
          out.visitMethod(ACC_STATIC, FACTORY, factory.getDescriptor(), null, null);
      if (factory.getArgumentTypes().length > 0) {
        construct(code);
      } else {
        out.visitField(ACC_PRIVATE | ACC_STATIC | ACC_FINAL, INSTANCE, face, null, null);
        MethodVisitor initializer = out.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
        construct(initializer);
        initializer.visitFieldInsn(PUTSTATIC, name, INSTANCE, face);
        end(initializer, Type.VOID_TYPE);
        code.visitFieldInsn(GETSTATIC, name, INSTANCE, face);
      }
      end(code, factory.getReturnType());
    }

    private void construct(MethodVisitor code) {
      code.visitTypeInsn(NEW, name);
      code.visitInsn(DUP);
      int slot = 0;
      for (Type type : factory.getArgumentTypes()) {
        slot = load(code, type, slot);
      }
      code.visitMethodInsn(INVOKESPECIAL, name, "<init>", constructor(), false);
    }

    private void addMethod(ClassWriter out) {
      MethodVisitor code = out.visitMethod(ACC_PUBLIC, method, erased.getDescriptor(), null, null);
      var start = new Label();
      code.visitLabel(start);
      code.visitLineNumber(line, start);
      Type owner = Type.getObjectType(target.getOwner());
      var wanted = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
      Type result = Type.getReturnType(target.getDesc());
      int call;
      if (target.getTag() == H_NEWINVOKESPECIAL) {
        code.visitTypeInsn(NEW, target.getOwner());
        code.visitInsn(DUP);
        result = owner;
        call = INVOKESPECIAL;
      } else if (target.getTag() == H_INVOKESTATIC) {
        call = INVOKESTATIC;
      } else {
        wanted.add(0, owner);
        call = target.isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
      }
      Type[] captured = factory.getArgumentTypes();
      for (int i = 0; i < captured.length; i++) {
        code.visitVarInsn(ALOAD, 0);
        code.visitFieldInsn(GETFIELD, name, "captured" + i, captured[i].getDescriptor());
      }
      Type[] given = erased.getArgumentTypes();
      for (int i = 0, slot = 1; i < given.length; i++) {
        slot = load(code, given[i], slot);
        convert(code, given[i], instantiated.getArgumentTypes()[i]);
        convert(code, instantiated.getArgumentTypes()[i], wanted.get(captured.length + i));
      }
      code.visitMethodInsn(
          call, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
      if (erased.getReturnType().getSort() != Type.VOID) {
        convert(code, result, erased.getReturnType());
      }
      end(code, erased.getReturnType());
    }
  }

  /** Returns the next slot. */
  private static int load(MethodVisitor code, Type type, int slot) {
    code.visitVarInsn(type.getOpcode(ILOAD), slot);
    return slot + type.getSize();
  }

  private static void end(MethodVisitor code, Type result) {
    code.visitInsn(result.getOpcode(IRETURN));
    code.visitMaxs(0, 0);
  }

  /** Casts, widens, boxes or unboxes the value on top of the stack. */
  private static void convert(MethodVisitor code, Type from, Type to) {
    if (from.equals(to)) {
      return;
    }
    if (isPrimitive(from) && isPrimitive(to)) {
      widen(code, from, to);
    } else if (isPrimitive(from)) {
      String valueOf = Type.getMethodDescriptor(boxOf(from), from);
      code.visitMethodInsn(INVOKESTATIC, boxOf(from).getInternalName(), "valueOf", valueOf, false);
    } else if (isPrimitive(to)) {
      boolean character = from.equals(boxOf(Type.CHAR_TYPE));
      Type unboxed = character ? Type.CHAR_TYPE : to;
      String box =
          unboxed.getSort() <= Type.CHAR ? boxOf(unboxed).getInternalName() : "java/lang/Number";
      code.visitTypeInsn(CHECKCAST, box);
      code.visitMethodInsn(
          INVOKEVIRTUAL, box, unboxed.getClassName() + "Value", "()" + unboxed, false);
      widen(code, unboxed, to);
    } else if (!to.equals(OBJECT)) {
      code.visitTypeInsn(CHECKCAST, to.getInternalName());
    }
  }

  /** On the stack, whatever is smaller than an int is one already. */
  private static void widen(MethodVisitor code, Type from, Type to) {
    switch ((from.getSort() <= Type.INT ? "I" : from.getDescriptor()) + to) {
      case "IJ" -> code.visitInsn(I2L);
      case "IF" -> code.visitInsn(I2F);
      case "ID" -> code.visitInsn(I2D);
      case "JF" -> code.visitInsn(L2F);
      case "JD" -> code.visitInsn(L2D);
      case "FD" -> code.visitInsn(F2D);
      default -> {}
    }
  }

  private static boolean isPrimitive(Type type) {
    return type.getSort() < Type.ARRAY;
  }

  private static Type boxOf(Type primitive) {
    return Type.getType(
        switch (primitive.getSort()) {
          case Type.BOOLEAN -> Boolean.class;
          case Type.CHAR -> Character.class;
          case Type.BYTE -> Byte.class;
          case Type.SHORT -> Short.class;
          case Type.INT -> Integer.class;
          case Type.FLOAT -> Float.class;
          case Type.LONG -> Long.class;
          case Type.DOUBLE -> Double.class;
          default -> throw new IllegalArgumentException(primitive + " has no box");
        });
  }
}
