package hotplate.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Content for tests: packs read from folders, and files put in by hand. */
public final class FolderContent implements Content {
  private final SortedMap<String, ContentFile> files = new TreeMap<>();
  private long revision;

  /** Adds every file under a folder, as the pack of this id. */
  public FolderContent add(String pack, Path folder) {
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        put(
            pack + ":" + folder.relativize(file).toString().replace('\\', '/'),
            Files.readAllBytes(file));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  /** Adds or edits the file {@code pack:path}. */
  public FolderContent put(String id, String text) {
    return put(id, text.getBytes(UTF_8));
  }

  /** Adds or edits the file {@code pack:path}. */
  public FolderContent put(String id, byte[] bytes) {
    int colon = id.indexOf(':');
    files.put(
        id,
        new Held(
            id,
            id.substring(0, colon),
            id.substring(colon + 1),
            id,
            ++revision,
            ByteBuffer.wrap(bytes.clone())));
    return this;
  }

  /** Removes the files whose ids start with a prefix. */
  public FolderContent remove(String prefix) {
    files.keySet().removeIf(id -> id.startsWith(prefix));
    revision++;
    return this;
  }

  @Override
  public List<ContentFile> files(String folder) {
    return files.values().stream()
        .filter(file -> folder.isEmpty() || file.path().startsWith(folder + "/"))
        .toList();
  }

  @Override
  public Optional<ContentFile> find(String id) {
    return Optional.ofNullable(files.get(id));
  }

  /** Reads the file afresh; call it again to stand for an edit. */
  @Override
  public ContentFile open(Path file) {
    try {
      String id = file.toAbsolutePath().normalize().toString();
      var held =
          new Held(
              id,
              "",
              String.valueOf(file.getFileName()),
              file.toString(),
              ++revision,
              ByteBuffer.wrap(Files.readAllBytes(file)));
      files.put(id, held);
      return held;
    } catch (IOException e) {
      throw new ProblemException(
          new Problem(file.toString(), 0, "there is no such file", "check the path"));
    }
  }

  @Override
  public String packName(String pack) {
    return pack;
  }

  @Override
  public long revision() {
    return revision;
  }

  private record Held(
      String id, String pack, String path, String origin, long stamp, ByteBuffer data)
      implements ContentFile {
    @Override
    public byte[] bytes() {
      byte[] copy = new byte[data.capacity()];
      data.get(0, copy);
      return copy;
    }
  }
}
