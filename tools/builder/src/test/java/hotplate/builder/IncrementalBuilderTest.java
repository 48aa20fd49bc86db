package hotplate.builder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An edited project must give what a build from nothing gives: the same jar, or an error. */
class IncrementalBuilderTest {
  @TempDir Path folder;
  private IncrementalBuilder builder;
  private long saves;

  @BeforeEach
  void setUp() throws IOException {
    write("bnd.bnd", "Bundle-SymbolicName: sample\n-noextraheaders: true");
    builder = newBuilder();
  }

  @AfterEach
  void close() throws IOException {
    builder.close();
  }

  private IncrementalBuilder newBuilder() throws IOException {
    return new IncrementalBuilder(folder, folder.resolve("cache"), List.of(), Map.of());
  }

  private void write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
    Files.setLastModifiedTime(file, FileTime.fromMillis(++saves * 1000));
  }

  private void java(String name, String text) throws IOException {
    write("src/main/java/p/" + name + ".java", "package p; " + text);
  }

  private String build() {
    return builder.apply(folder, folder.resolve("edited.jar"));
  }

  private Map<String, String> entries(String jar) throws IOException {
    var entries = new TreeMap<String, String>();
    Jars.read(folder.resolve(jar))
        .forEach((name, bytes) -> entries.put(name, HexFormat.of().formatHex(bytes)));
    return entries;
  }

  private void assertLikeAFreshBuild() throws IOException {
    assertThat(build()).isEmpty();
    try (var fresh = newBuilder()) {
      assertThat(fresh.apply(folder, folder.resolve("fresh.jar"))).isEmpty();
    }
    assertThat(entries("edited.jar")).isEqualTo(entries("fresh.jar"));
  }

  @Test
  void aConstantReachesThoseWhoCopyItAtSecondHand() throws IOException {
    java("A", "class A { static final int X = 1; }");
    java("B", "class B { static final int Y = A.X + 1; }");
    java("C", "class C { int y() { return B.Y; } }");
    assertThat(build()).isEmpty();
    java("A", "class A { static final int X = 2; }");
    assertLikeAFreshBuild();
  }

  @Test
  void anErrorNamesAClassWithItsPackageOnlyWhereThatTellsTwoApart() throws IOException {
    java("A", "class A { java.util.List<String> a = 1; java.sql.Date b = new java.util.Date(); }");
    assertThat(build())
        .contains("A.java:1: incompatible types: int cannot be converted to List<String>")
        .contains("java.util.Date cannot be converted to java.sql.Date");
  }

  @Test
  void aBetterOverloadAndANewImportAreTakenAndDeletedFilesGo() throws IOException {
    java("A", "class A { static void f(long x) {} }");
    java("B", "class B { void g() { A.f(1); } }");
    java("C", "class C { class Inner {} } class Second {}");
    write("src/main/resources/old.txt", "old");
    assertThat(build()).isEmpty();
    java("A", "class A { static void f(long x) {} static void f(int x) {} org.w3c.dom.Node n; }");
    Files.delete(folder.resolve("src/main/java/p/C.java"));
    Files.delete(folder.resolve("src/main/resources/old.txt"));
    assertLikeAFreshBuild();
    assertThat(
            new String(Jars.read(folder.resolve("edited.jar")).get(JarFile.MANIFEST_NAME), UTF_8))
        .contains("org.w3c.dom");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          enum A { X, Y }                    | enum A { X, Y, Z }                 | int f() { return switch (Via.a()) { case X -> 1; case Y -> 2; }; }
          interface A { void f(); }          | interface A { void f(int x); }     | void f() { Via.take(() -> {}); }
          class A extends Exception {}       | class A {}                         | Exception f() { return Via.a(); }
          class A { void f() {} }            | class A { void f() throws Exception {} } | void g() { Via.a().f(); }
          class A { A() {} }                 | class A { A(int x) {} }            | class Sub extends A {}
          class A { static class N {} }      | class A { private static class N {} } | A.N n;
          """)
  void anEditThatBreaksAnotherFileIsNamedUntilItIsUndone(String before, String after, String user)
      throws IOException {
    java("A", before);
    java("Via", "class Via { static A a() { return null; } static void take(A a) {} }");
    java("User", "class User { " + user + " }");
    assertThat(build()).isEmpty();
    Map<String, String> good = entries("edited.jar");
    java("A", after);
    assertThat(build()).contains("User.java:1: ");
    assertThat(build()).contains("User.java:1: ");
    java("A", before);
    assertThat(build()).isEmpty();
    assertThat(entries("edited.jar")).isEqualTo(good);
  }

  @Test
  void aFaultyPomIsNamedWithItsLine() throws IOException {
    java("A", "class A {}");
    write("pom.xml", "<project>\n<dependencies>\n</project>");
    assertThat(build()).contains("pom.xml:3: ", "dependencies");
    write("pom.xml", "<a>".repeat(10_000));
    assertThat(build()).contains("pom.xml:1: ", "depth");
    write("pom.xml", "\uFEFF<project>\r\n</project>\r\n");
    assertThat(build()).isEmpty();
  }
}
