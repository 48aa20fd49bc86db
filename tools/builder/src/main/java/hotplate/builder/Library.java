package hotplate.builder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A jar that Maven has resolved for a project's main code. */
public record Library(String group, String artifact, String version, String scope, Path file) {
  static final String HOTPLATE = "hotplate";

  /** A line of {@code dependency:list}. Remarks may follow the file's name. */
  private static final Pattern LINE =
      Pattern.compile(
          "\\s*([^:\\s]+):([^:]+):[^:]+:(?:[^:]+:)?([^:]+):(compile|provided|runtime|system):"
              + "(.+?\\.jar)(?: \\(optional\\).*| -- .*|\\e.*)?\\s*");

  /** The libraries that stand once, in Hotplate: a copy in a bundle would not mix with its API. */
  private static final Pattern SHARED =
      Pattern.compile(
          "com\\.fasterxml\\.jackson\\.core:.*|org\\.joml:joml|org\\.slf4j:slf4j-api"
              + "|info\\.picocli:picocli|org\\.lwjgl:lwjgl(-(glfw|vulkan|vma|stb|openal))?"
              + "|org\\.osgi:osgi\\.core");

  /** Reads the file that Maven's {@code dependency:list} has written, with absolute names. */
  static List<Library> readList(Path list) throws IOException {
    return Files.readAllLines(list).stream()
        .map(LINE::matcher)
        .filter(Matcher::matches)
        .map(
            line ->
                new Library(
                    line.group(1),
                    line.group(2),
                    line.group(3),
                    line.group(4),
                    Path.of(line.group(5))))
        .toList();
  }

  boolean isCompiledAgainst() {
    return !scope.equals("runtime");
  }

  /** Whether the bundle must carry it, since nothing else brings it when the game runs. */
  boolean isCarried() {
    return !scope.equals("provided")
        && !group.equals(HOTPLATE)
        && !SHARED.matcher(group + ":" + artifact).matches();
  }
}
