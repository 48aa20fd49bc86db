package hotplate.host.store;

import hotplate.api.replay.ReplayInfo;
import hotplate.api.storage.Folders;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The replays that the menu offers: {@code GAME/NAME.replay} in one folder. */
public final class ReplayFolder {
  public static final String SUFFIX = ".replay";

  private static final String CRASH = "crash ";
  private static final int MOST_CRASHES = 10;
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH.mm.ss", Locale.ROOT);

  private final Path folder;

  public ReplayFolder(Folders folders) {
    folder = folders.data().resolve("replays");
  }

  /** Newest first. */
  public List<ReplayInfo> list() {
    return children(folder.toFile())
        .flatMap(
            game ->
                children(game)
                    .filter(file -> file.isFile() && isReplay(file.toPath()))
                    .map(
                        file ->
                            new ReplayInfo(
                                game.getName(),
                                file.getName()
                                    .substring(0, file.getName().length() - SUFFIX.length()),
                                Instant.ofEpochMilli(file.lastModified()),
                                file.toPath())))
        .sorted(
            Comparator.comparing(ReplayInfo::savedAt).thenComparing(ReplayInfo::name).reversed())
        .toList();
  }

  /** Whether a file's name is that of a replay. */
  public static boolean isReplay(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(SUFFIX);
  }

  /** Where the last minute of a game goes when it is left. */
  public Path lastMinute(String game) {
    return folder.resolve(game).resolve("last minute" + SUFFIX);
  }

  /** A place for one that somebody has asked to keep. */
  public Path dated(String game) {
    return dated(game, "");
  }

  /** A place for one that ends in a crash. The oldest of those make room. */
  public Path crash(String game) {
    list().stream()
        .filter(
            replay ->
                replay.game().equals(game)
                    && replay.name().matches(CRASH + "[-\\d]{10} [.\\d]{8}( \\(\\d+\\))?"))
        .skip(MOST_CRASHES - 1)
        .forEach(replay -> replay.file().toFile().delete());
    return dated(game, CRASH);
  }

  private Path dated(String game, String prefix) {
    String name = prefix + STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
    Path file = folder.resolve(game).resolve(name + SUFFIX);
    for (int number = 2; Files.exists(file); number++) {
      file = file.resolveSibling(name + " (" + number + ")" + SUFFIX);
    }
    return file;
  }

  private static Stream<File> children(File parent) {
    return Stream.ofNullable(parent.listFiles()).flatMap(Stream::of);
  }
}
