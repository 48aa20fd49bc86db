package hotplate.assets.font;

import hotplate.api.asset.Font.Weight;
import hotplate.api.problem.ProblemException;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Platform;
import org.slf4j.LoggerFactory;

/**
 * The fonts that are installed on this machine. Its folders are listed only once a character is in
 * no other font, and files are mapped into memory only until one has it.
 */
final class SystemFonts implements AutoCloseable {
  private static final int MAX_FOLDER_DEPTH = 8;

  /** The most files that are tried, the plainest first. */
  private static final int MAX_FILES = 1_000;

  private final Supplier<List<Path>> folders;
  private final List<FontFile> open = new ArrayList<>();
  private @Nullable Deque<Path> untried;

  SystemFonts(Supplier<List<Path>> folders) {
    this.folders = folders;
  }

  /** Where this operating system keeps its own fonts and the user's. */
  static List<Path> usualFolders() {
    String home = System.getProperty("user.home");
    List<String> folders = new ArrayList<>();
    switch (Platform.get()) {
      case WINDOWS -> {
        folders.add(variable("WINDIR", "C:\\Windows") + "/Fonts");
        folders.add(variable("LOCALAPPDATA", home + "/AppData/Local") + "/Microsoft/Windows/Fonts");
      }
      case MACOSX ->
          folders.addAll(
              List.of("/System/Library/Fonts", "/Library/Fonts", home + "/Library/Fonts"));
      default -> {
        String shared = variable("XDG_DATA_DIRS", "/usr/local/share:/usr/share");
        for (String data : shared.split(File.pathSeparator, -1)) {
          folders.add(data + "/fonts");
        }
        folders.add(variable("XDG_DATA_HOME", home + "/.local/share") + "/fonts");
        folders.add(home + "/.fonts");
      }
    }
    return folders.stream().map(Path::of).distinct().toList();
  }

  private static String variable(String name, String otherwise) {
    String value = Objects.requireNonNullElse(System.getenv(name), "");
    return value.isEmpty() ? otherwise : value;
  }

  /** The plainest font that shows a character. */
  @Nullable FontFile showing(String character) {
    if (untried == null) {
      untried = new ArrayDeque<>(list());
    }
    for (int i = 0; i < open.size() || openNext(untried); i++) {
      if (open.get(i).face(Weight.REGULAR).shows(character)) {
        return open.get(i);
      }
    }
    return null;
  }

  private boolean openNext(Deque<Path> files) {
    while (!files.isEmpty()) {
      Path file = files.remove();
      try (FileChannel channel = FileChannel.open(file)) {
        long size = Math.min(channel.size(), Integer.MAX_VALUE);
        open.add(
            FontFile.mapped(channel.map(FileChannel.MapMode.READ_ONLY, 0, size), file.toString()));
        return true;
      } catch (IOException | ProblemException e) {
        LoggerFactory.getLogger(SystemFonts.class).debug("Passed over the font {}", file, e);
      }
    }
    return false;
  }

  private List<Path> list() {
    record Ranked(int rank, Path file) {}
    List<Ranked> found = new ArrayList<>();
    var visitor =
        new SimpleFileVisitor<Path>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
            // The font of last resort claims every character, and shows none.
            if (attributes.isRegularFile()
                && FontFile.isFont(name)
                && !name.startsWith("lastresort")) {
              int rank =
                  (PackFonts.isVariant(name) ? 2 : 0)
                      + (name.matches(".*(sans|segoe|arial).*") ? 0 : 1);
              found.add(new Ranked(rank, file));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) {
            return FileVisitResult.CONTINUE;
          }
        };
    for (Path folder : folders.get()) {
      try {
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), MAX_FOLDER_DEPTH, visitor);
      } catch (IOException e) {
        LoggerFactory.getLogger(SystemFonts.class).debug("Could not list {}", folder, e);
      }
    }
    return found.stream()
        .sorted(Comparator.comparingInt(Ranked::rank).thenComparing(Ranked::file))
        .limit(MAX_FILES)
        .map(Ranked::file)
        .toList();
  }

  @Override
  public void close() {
    open.forEach(FontFile::close);
    open.clear();
    untried = null;
  }
}
