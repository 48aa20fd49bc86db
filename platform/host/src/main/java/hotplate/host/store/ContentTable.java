package hotplate.host.store;

import hotplate.api.content.Content;
import hotplate.api.game.StateCodec;
import hotplate.host.simulation.PinnedContent;
import hotplate.host.simulation.PinnedFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * The content in a replay: each version of it that the game saw, and the bytes of each file that
 * the game read. Files are numbered, and each is stored once.
 */
final class ContentTable {
  private static final int NO_FILE = -1;

  private record Table(List<PinnedFile.Header> files, List<Version> versions) {}

  private record Version(
      long revision,
      SortedMap<String, List<Integer>> folders,
      SortedMap<String, Integer> found,
      SortedMap<String, Integer> opened,
      SortedMap<String, String> packNames) {}

  private final Archive archive;
  private final Table table = new Table(new ArrayList<>(), new ArrayList<>());
  private final Map<PinnedFile, Integer> files = new HashMap<>();
  private final Map<PinnedContent, Integer> versions = new HashMap<>();

  /** Takes the archive that gets the files' bytes. */
  ContentTable(Archive archive) {
    this.archive = archive;
  }

  /** Returns its number. */
  int add(PinnedContent content) {
    return versions.computeIfAbsent(
        content,
        unused -> {
          PinnedContent.Answers answers = content.answers();
          table
              .versions()
              .add(
                  new Version(
                      answers.revision(),
                      mapped(answers.folders(), each -> each.stream().map(this::add).toList()),
                      mapped(answers.found(), each -> each.map(this::add).orElse(NO_FILE)),
                      mapped(answers.opened(), this::add),
                      new TreeMap<>(answers.packNames())));
          return table.versions().size() - 1;
        });
  }

  private int add(PinnedFile file) {
    return files.computeIfAbsent(
        file,
        unused -> {
          int number = table.files().size();
          // Where a pack lies on this machine is nobody else's business.
          String origin = file.pack().isEmpty() ? file.origin() : file.id();
          table
              .files()
              .add(
                  new PinnedFile.Header(file.id(), file.pack(), file.path(), origin, file.stamp()));
          file.bytesRead().ifPresent(bytes -> archive.put(entry(number), bytes));
          return number;
        });
  }

  byte[] toBytes(StateCodec codec) {
    return codec.write(table);
  }

  /** The versions, by number. It throws if they are damaged. */
  static List<PinnedContent> read(
      byte[] json, Archive archive, StateCodec codec, Content installed) {
    Table table = codec.read(json, Table.class);
    var files = new ArrayList<PinnedFile>();
    for (PinnedFile.Header header : table.files()) {
      Optional<byte[]> bytes = archive.find(entry(files.size()));
      Archive.require(bytes.isPresent() || !header.pack().isEmpty());
      files.add(
          bytes
              .map(read -> PinnedFile.of(header, read))
              .orElseGet(() -> PinnedFile.unread(header, installed)));
    }
    return table.versions().stream()
        .map(
            version ->
                PinnedContent.recorded(
                    installed,
                    new PinnedContent.Answers(
                        version.revision(),
                        mapped(version.folders(), each -> each.stream().map(files::get).toList()),
                        mapped(
                            version.found(),
                            number ->
                                number == NO_FILE
                                    ? Optional.<PinnedFile>empty()
                                    : Optional.of(files.get(number))),
                        mapped(version.opened(), files::get),
                        version.packNames())))
        .toList();
  }

  private static String entry(int number) {
    return "content/" + number;
  }

  private static <A, B> SortedMap<String, B> mapped(Map<String, A> map, Function<A, B> change) {
    var changed = new TreeMap<String, B>();
    map.forEach((key, value) -> changed.put(key, change.apply(value)));
    return changed;
  }
}
