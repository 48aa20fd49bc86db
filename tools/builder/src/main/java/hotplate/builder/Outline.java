package hotplate.builder;

import aQute.bnd.classfile.Attribute;
import aQute.bnd.classfile.ClassFile;
import aQute.bnd.classfile.ConstantValueAttribute;
import aQute.bnd.classfile.ExceptionsAttribute;
import aQute.bnd.classfile.InnerClassesAttribute;
import aQute.bnd.classfile.MemberInfo;
import aQute.bnd.classfile.PermittedSubclassesAttribute;
import aQute.bnd.classfile.SignatureAttribute;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that another source file can depend on in some classes: names, types, and the constants that
 * javac copies. Two outlines tell which other files an edit may concern.
 */
final class Outline {
  private static final int SYNTHETIC = 0x1000;
  private static final Pattern ANONYMOUS_OR_LOCAL = Pattern.compile("\\$\\d");

  /**
   * Stands for a change that can concern a file which names nothing of it, as a supertype's can.
   */
  private static final String ANY = "";

  /**
   * One thing that a class shows.
   *
   * @param word what a source file that depends on it must contain
   */
  private record Fact(String owner, String word, String detail) {}

  private final Set<Fact> facts = new HashSet<>();
  private final Set<String> classes = new HashSet<>();

  Outline(Map<String, byte[]> classFiles) throws IOException {
    for (Map.Entry<String, byte[]> file : classFiles.entrySet()) {
      if (!ANONYMOUS_OR_LOCAL.matcher(file.getKey()).find()) {
        add(
            ClassFile.parseClassFile(
                new DataInputStream(new ByteArrayInputStream(file.getValue()))));
      }
    }
  }

  private void add(ClassFile type) {
    String owner = type.this_class;
    classes.add(owner);
    facts.add(
        new Fact(
            owner,
            ANY,
            type.access
                + type.super_class
                + Arrays.toString(type.interfaces)
                + details(owner, type.attributes)));
    // A switch over an enum names some of its constants, and must hear of a new one.
    List<String> constants =
        Stream.of(type.fields)
            .filter(field -> (field.access & ClassFile.ACC_ENUM) != 0)
            .map(field -> field.name)
            .toList();
    constants.forEach(name -> facts.add(new Fact(owner, name, constants.toString())));
    Stream.<MemberInfo>concat(Stream.of(type.fields), Stream.of(type.methods))
        .filter(member -> (member.access & (Modifier.PRIVATE | SYNTHETIC)) == 0)
        .filter(member -> !member.name.equals("<clinit>"))
        .forEach(
            member ->
                facts.add(
                    new Fact(
                        owner,
                        wordFor(owner, member),
                        member.access
                            + member.name
                            + member.descriptor
                            + details(owner, member.attributes))));
  }

  private static String wordFor(String owner, MemberInfo member) {
    // A lambda implements an abstract method, and try-with-resources calls close, unnamed.
    if (Modifier.isAbstract(member.access) || member.name.matches("close|iterator")) {
      return ANY;
    }
    return member.name.equals("<init>") ? simpleName(owner) : member.name;
  }

  private static String simpleName(String type) {
    return type.substring(Math.max(type.lastIndexOf('/'), type.lastIndexOf('$')) + 1);
  }

  private static String details(String owner, Attribute[] attributes) {
    var text = new StringBuilder();
    for (Attribute each : attributes) {
      if (each instanceof ConstantValueAttribute constant) {
        text.append(constant.value);
      } else if (each instanceof SignatureAttribute generics) {
        text.append(generics.signature);
      } else if (each instanceof ExceptionsAttribute thrown) {
        text.append(Arrays.toString(thrown.exceptions));
      } else if (each instanceof PermittedSubclassesAttribute sealed) {
        text.append(Arrays.toString(sealed.classes));
      } else if (each instanceof InnerClassesAttribute nested) {
        Stream.of(nested.classes)
            .filter(inner -> inner.inner_class.equals(owner))
            .forEach(inner -> text.append(inner.inner_access));
      }
    }
    return text.toString();
  }

  /**
   * The words by which a source file may depend on what differs from another outline; empty if any
   * file may.
   */
  Optional<Set<String>> differences(Outline other) {
    Set<String> words =
        Stream.concat(lackingIn(other), other.lackingIn(this)).collect(Collectors.toSet());
    return words.contains(ANY) ? Optional.empty() : Optional.of(words);
  }

  private Stream<String> lackingIn(Outline other) {
    return facts.stream()
        .filter(fact -> !other.facts.contains(fact))
        .map(fact -> other.classes.contains(fact.owner()) ? fact.word() : simpleName(fact.owner()));
  }
}
