package hotplate.packs.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.packs.Archives;
import hotplate.packs.FileProblems;
import hotplate.packs.Pack;
import hotplate.packs.PackAbout;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;

/** What a pack or a bundle says of itself. */
record Described(
    String id,
    String kind,
    Version version,
    PackAbout about,
    SortedMap<String, String> requires,
    SortedMap<String, String> imports,
    SortedMap<String, String> exports) {
  /** At the top of a pack, or of the pack in a bundle. */
  static final List<String> PICTURES = List.of("picture.png", "picture.jpg");

  private static final int MAX_TEXT_BYTES = 4 << 20;
  private static final Pattern CLAUSE = Pattern.compile("(?:[^,\"]++|\"[^\"]*+\")++");
  private static final Pattern PIECE = Pattern.compile("(?:[^;\"]++|\"[^\"]*+\")++");

  /**
   * Reads a folder, a zip or a jar.
   *
   * @throws ProblemException if it is neither a sound pack nor a bundle
   */
  static Described read(Path file) {
    return Archives.isCodeBundle(file) ? bundle(file) : of(Pack.read(file).requireValid());
  }

  static Described of(Pack pack) {
    var requires = new TreeMap<String, String>();
    pack.requires().forEach(need -> requires.put(need.id(), need.range().toString()));
    return new Described(
        pack.id(),
        Index.PACK,
        pack.version(),
        PackAbout.parse(pack.file("pack.toml").orElseThrow().text()),
        requires,
        new TreeMap<>(),
        new TreeMap<>());
  }

  private static Described bundle(Path file) {
    try {
      Attributes headers =
          new Manifest(new ByteArrayInputStream(entry(file, JarFile.MANIFEST_NAME).orElseThrow()))
              .getMainAttributes();
      UnaryOperator<String> header = name -> Objects.requireNonNullElse(headers.getValue(name), "");
      PackAbout own =
          PackAbout.parse(new String(entry(file, "pack/pack.toml").orElse(new byte[0]), UTF_8));
      var about =
          new PackAbout(
              or(own.name(), header.apply(Constants.BUNDLE_NAME)),
              or(own.summary(), header.apply(Constants.BUNDLE_DESCRIPTION)),
              or(own.author(), header.apply(Constants.BUNDLE_VENDOR)),
              or(own.license(), header.apply(Constants.BUNDLE_LICENSE).split(";", 2)[0]));
      SortedMap<String, String> exports =
          clauses(header.apply(Constants.EXPORT_PACKAGE), Constants.VERSION_ATTRIBUTE);
      SortedMap<String, String> imports =
          clauses(header.apply(Constants.IMPORT_PACKAGE), Constants.VERSION_ATTRIBUTE);
      imports.keySet().removeIf(name -> name.startsWith("java.") || exports.containsKey(name));
      var requires = new TreeMap<String, String>();
      clauses(header.apply(Constants.REQUIRE_BUNDLE), Constants.BUNDLE_VERSION_ATTRIBUTE)
          .forEach((name, range) -> requires.put(name.toLowerCase(Locale.ROOT), range));
      if (!own.name().isEmpty()) {
        Pack.requirementsIn(new String(entry(file, "pack/pack.toml").orElseThrow(), UTF_8))
            .forEach(need -> requires.put(need.id(), need.range().toString()));
      }
      String name =
          header
              .apply(Constants.BUNDLE_SYMBOLICNAME)
              .split(";", 2)[0]
              .strip()
              .toLowerCase(Locale.ROOT);
      requires.remove(name);
      return new Described(
          name,
          Index.BUNDLE,
          Version.parseVersion(header.apply(Constants.BUNDLE_VERSION)),
          about,
          requires,
          imports,
          exports);
    } catch (IOException | IllegalArgumentException e) {
      throw FileProblems.of(
          file, "this bundle's manifest cannot be read (" + e.getMessage() + ")", "build it again");
    }
  }

  private static String or(String first, String second) {
    return first.isEmpty() ? second : first;
  }

  /** The names in a header that are not optional, each with one of its attributes or else 0. */
  private static SortedMap<String, String> clauses(String header, String attribute) {
    var found = new TreeMap<String, String>();
    CLAUSE
        .matcher(header)
        .results()
        .forEach(
            clause -> {
              List<String> pieces =
                  PIECE
                      .matcher(clause.group())
                      .results()
                      .map(piece -> piece.group().replaceAll("[\\s\"]", ""))
                      .toList();
              String value =
                  pieces.stream()
                      .filter(piece -> piece.startsWith(attribute + "="))
                      .map(piece -> piece.substring(attribute.length() + 1))
                      .findFirst()
                      .orElse("0.0.0");
              if (!pieces.contains("resolution:=optional")) {
                pieces.stream()
                    .filter(piece -> !piece.isEmpty() && !piece.contains("="))
                    .forEach(name -> found.putIfAbsent(name, value));
              }
            });
    return found;
  }

  /** A small file in a jar. */
  static Optional<byte[]> entry(Path jar, String name) throws IOException {
    try (ZipFile zip = Archives.open(jar)) {
      ZipEntry entry = zip.getEntry(name);
      return entry == null
          ? Optional.empty()
          : Optional.of(zip.getInputStream(entry).readNBytes(MAX_TEXT_BYTES));
    }
  }
}
