package hotplate.builder;

import aQute.bnd.classfile.ConstantPool;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What bnd would find in some classes. Most edits leave it as it was, and then the manifest can
 * stay.
 */
final class Footprint {
  private static final Pattern TYPE = Pattern.compile("L([^;<>()]+/[^;<>()/]+)[;<]");

  private final Set<String> packages = new HashSet<>();

  Footprint(Collection<byte[]> classFiles) throws IOException {
    for (byte[] classFile : classFiles) {
      var in = new DataInputStream(new ByteArrayInputStream(classFile));
      in.skipNBytes(Long.BYTES);
      ConstantPool pool = ConstantPool.read(in);
      for (int index = 1; index < pool.size(); index++) {
        Object entry = pool.entry(index);
        if (entry instanceof ConstantPool.ClassInfo && !pool.className(index).startsWith("[")) {
          packages.add(Jars.packageOf(pool.className(index)));
        } else if (entry instanceof String text && text.indexOf(';') > 0) {
          TYPE.matcher(text).results().forEach(type -> packages.add(Jars.packageOf(type.group(1))));
        }
      }
    }
  }

  /** The packages that the classes name. */
  Set<String> packages() {
    return packages;
  }

  /** Whether they have annotations from which bnd makes components, headers or versions. */
  boolean instructsBnd() {
    return packages.stream()
        .anyMatch(name -> name.startsWith("org.osgi.") || name.startsWith("aQute."));
  }
}
