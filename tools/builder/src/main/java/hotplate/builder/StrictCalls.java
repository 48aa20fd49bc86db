package hotplate.builder;

import aQute.bnd.classfile.ConstantPool;
import aQute.bnd.classfile.ConstantPool.MethodrefInfo;
import aQute.bnd.classfile.ConstantPool.NameAndTypeInfo;
import aQute.bnd.classfile.builder.MutableConstantPool;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Points a class's uses of {@code Math.sin} and its kin, whose last bit differs by processor, at
 * {@link StrictMath}. Calls and method references both go through the constant pool, so nothing
 * else in the class changes.
 */
final class StrictCalls {
  /** The methods of {@link Math} that promise only to be near the exact result. */
  private static final Set<String> INEXACT =
      Set.of(
          "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp",
          "expm1", "log", "log10", "log1p", "pow", "cbrt", "hypot");

  private static final int MAGIC = 0xCAFEBABE;

  private StrictCalls() {}

  /** Rewrites the classes among a jar's entries, and returns whether any has changed. */
  static boolean rewrite(Map<String, byte[]> entries) throws IOException {
    boolean any = false;
    for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
      if (entry.getKey().endsWith(".class")) {
        any |= rewrite(entry);
      }
    }
    return any;
  }

  private static boolean rewrite(Map.Entry<String, byte[]> classFile) throws IOException {
    var in = new DataInputStream(new ByteArrayInputStream(classFile.getValue()));
    if (in.available() < Long.BYTES || in.readInt() != MAGIC) {
      return false;
    }
    int version = in.readInt();
    ConstantPool pool = ConstantPool.read(in);
    List<Integer> inexact =
        IntStream.range(1, pool.size()).filter(index -> isInexact(pool, index)).boxed().toList();
    if (inexact.isEmpty()) {
      return false;
    }
    var changed = new MutableConstantPool(pool);
    int strictMath = changed.classInfo("java/lang/StrictMath");
    for (int index : inexact) {
      MethodrefInfo method = pool.entry(index);
      changed.entry(index, new MethodrefInfo(strictMath, method.name_and_type_index));
    }
    var bytes = new ByteArrayOutputStream();
    var out = new DataOutputStream(bytes);
    out.writeInt(MAGIC);
    out.writeInt(version);
    changed.write(out);
    in.transferTo(out);
    classFile.setValue(bytes.toByteArray());
    return true;
  }

  private static boolean isInexact(ConstantPool pool, int index) {
    return pool.<Object>entry(index) instanceof MethodrefInfo method
        && pool.className(method.class_index).equals("java/lang/Math")
        && INEXACT.contains(
            pool.utf8(pool.<NameAndTypeInfo>entry(method.name_and_type_index).name_index));
  }
}
