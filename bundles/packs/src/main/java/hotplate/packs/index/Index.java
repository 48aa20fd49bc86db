package hotplate.packs.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import hotplate.packs.FileProblems;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Version;
import org.osgi.framework.VersionRange;

/** What an {@code index.json} holds. Keys that a later Hotplate adds are passed over. */
public record Index(String kind, int format, List<Entry> entries) {
  public static final String FILE = "index.json";
  static final int MAX_BYTES = 8 << 20;
  static final long MAX_FILE_BYTES = 1L << 30;
  static final long MAX_PICTURE_BYTES = 1 << 20;
  static final String PACK = "pack";
  static final String BUNDLE = "bundle";

  private static final String KIND = "hotplate-index";
  private static final int FORMAT = 1;
  private static final int MAX_TEXT = 2000;
  private static final int MAX_VERSIONS = 1000;
  private static final int MAX_REQUIREMENTS = 1000;
  private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9_.-]{0,199}");

  /**
   * A pack or a bundle.
   *
   * @param versions the newest first
   */
  public record Entry(
      String id,
      String kind,
      String name,
      String summary,
      String author,
      String license,
      @Nullable Blob picture,
      List<Release> versions) {
    public Entry {
      require(ID.matcher(id).matches() && !id.contains(".."), "\"" + plain(id) + "\" is no id");
      require(kind.equals(PACK) || kind.equals(BUNDLE), id + " is neither a pack nor a bundle");
      require(
          !versions.isEmpty() && versions.size() <= MAX_VERSIONS,
          id + " must have 1 to " + MAX_VERSIONS + " versions");
      require(
          picture == null || picture.size() <= MAX_PICTURE_BYTES,
          "the picture of " + id + " is over 1 MiB");
      name = plain(name).isEmpty() ? id : plain(name);
      summary = plain(summary);
      author = plain(author);
      license = plain(license);
      versions =
          versions.stream().sorted(Comparator.comparing(Release::parsed).reversed()).toList();
    }

    boolean hasCode() {
      return kind.equals(BUNDLE);
    }
  }

  /**
   * One version.
   *
   * @param requires ranges by a pack's id or a bundle's name
   * @param imports ranges by the Java packages that a bundle needs
   * @param exports versions by the Java packages that a bundle offers
   */
  public record Release(
      String version,
      String file,
      long size,
      String sha256,
      SortedMap<String, String> requires,
      SortedMap<String, String> imports,
      SortedMap<String, String> exports) {
    public Release {
      version = new Version(version).toString();
      var unused = new Blob(file, size, sha256);
      requires = checked(requires, VersionRange::new);
      imports = checked(imports, VersionRange::new);
      exports = checked(exports, Version::new);
    }

    private static SortedMap<String, String> checked(
        @Nullable SortedMap<String, String> given, Consumer<String> parser) {
      SortedMap<String, String> map = given == null ? new TreeMap<>() : given;
      require(
          map.size() <= MAX_REQUIREMENTS,
          "a version has over " + MAX_REQUIREMENTS + " requirements");
      map.keySet()
          .forEach(name -> require(name.equals(plain(name)), "\"" + plain(name) + "\" is no name"));
      map.values().forEach(parser);
      return map;
    }

    Version parsed() {
      return new Version(version);
    }

    Blob blob() {
      return new Blob(file, size, sha256);
    }
  }

  /** A file, by its path from the index's folder. */
  public record Blob(String file, long size, String sha256) {
    public Blob {
      require(
          file.equals(plain(file)) && !file.matches("(|/.*|.*[\\\\:].*|(.*/)?\\.\\.(/.*)?)"),
          "the file \"" + plain(file) + "\" is not within the index's folder");
      require(size > 0 && size <= MAX_FILE_BYTES, file + " must have 1 byte to 1 GiB");
      sha256 = sha256.toLowerCase(Locale.ROOT);
      require(sha256.matches("[0-9a-f]{64}"), file + " has no SHA-256");
    }
  }

  private record Head(@Nullable String kind, int format) {}

  public Index {
    entries = List.copyOf(entries);
    var ids = new HashSet<String>();
    entries.forEach(entry -> require(ids.add(entry.id()), entry.id() + " is listed twice"));
  }

  static Index of(List<Entry> entries) {
    return new Index(KIND, FORMAT, entries);
  }

  /**
   * Reads one from anywhere.
   *
   * @throws ProblemException if it is none, is damaged or is too new
   */
  static Index parse(String place, byte[] bytes) {
    ObjectMapper mapper =
        new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    Head head;
    try {
      head = mapper.readValue(bytes, Head.class);
    } catch (IOException notJson) {
      head = null;
    }
    if (head == null || !KIND.equals(head.kind())) {
      throw FileProblems.of(
          place,
          Fetcher.isWebPage(bytes)
              ? "this is a web page, not an index"
              : "this is no index of packs, or only part of one",
          "check the address; it should lead to a file written by hotplate pack index");
    }
    if (head.format() > FORMAT) {
      throw FileProblems.of(
          place,
          "this index is in format " + head.format() + ", from a newer Hotplate",
          "update Hotplate");
    }
    try {
      return mapper.readValue(bytes, Index.class);
    } catch (IOException e) {
      String why =
          e.getCause() instanceof IllegalArgumentException rule
              ? plain(rule.getMessage())
              : "a value is missing or of the wrong kind";
      throw FileProblems.of(
          place,
          "this index is damaged (" + why + ")",
          "ask its publisher to write it again with hotplate pack index");
    }
  }

  byte[] toBytes() throws IOException {
    // The same bytes on every system.
    var printer = new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
    return (new ObjectMapper().writer(printer).writeValueAsString(this) + "\n").getBytes(UTF_8);
  }

  /** A stranger's text, as one line with nothing that a terminal would act on. */
  static String plain(@Nullable String text) {
    String line =
        text == null
            ? ""
            : text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069]+", " ")
                .strip();
    return line.length() > MAX_TEXT ? line.substring(0, MAX_TEXT) : line;
  }

  private static void require(boolean sound, String otherwise) {
    if (!sound) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
