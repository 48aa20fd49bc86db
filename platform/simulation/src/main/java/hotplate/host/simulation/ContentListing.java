package hotplate.host.simulation;

import hotplate.api.content.Content;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;

/**
 * Versions of pinned content as plain values, for a replay or a guest. Files are numbered, and
 * their bytes travel apart from this.
 */
public record ContentListing(List<PinnedFile.Header> files, List<Version> versions) {
  private static final int NO_FILE = -1;

  /** {@link PinnedContent.Answers}, with numbers for files. */
  public record Version(
      long revision,
      SortedMap<String, List<Integer>> folders,
      SortedMap<String, Integer> found,
      SortedMap<String, Integer> opened,
      SortedMap<String, String> packNames) {}

  /** Numbers versions and their files, each once. */
  public static final class Builder {
    private final ContentListing listing = new ContentListing(new ArrayList<>(), new ArrayList<>());
    private final Map<PinnedFile, Integer> files = new HashMap<>();
    private final Map<PinnedContent, Integer> versions = new HashMap<>();
    private final ObjIntConsumer<PinnedFile> numbered;

    /** Takes whom to tell of each file and its number, in the order of the numbers. */
    public Builder(ObjIntConsumer<PinnedFile> numbered) {
      this.numbered = numbered;
    }

    /** Returns its number. */
    public int add(PinnedContent content) {
      return versions.computeIfAbsent(
          content,
          unused -> {
            PinnedContent.Answers answers = content.answers();
            listing.versions.add(
                new Version(
                    answers.revision(),
                    mapped(answers.folders(), each -> each.stream().map(this::add).toList()),
                    mapped(answers.found(), each -> each.map(this::add).orElse(NO_FILE)),
                    mapped(answers.opened(), this::add),
                    new TreeMap<>(answers.packNames())));
            return listing.versions.size() - 1;
          });
    }

    private int add(PinnedFile file) {
      return files.computeIfAbsent(
          file,
          unused -> {
            // Where a pack lies on this machine is nobody else's business.
            String origin = file.pack().isEmpty() ? file.origin() : file.id();
            listing.files.add(
                new PinnedFile.Header(file.id(), file.pack(), file.path(), origin, file.stamp()));
            numbered.accept(file, listing.files.size() - 1);
            return listing.files.size() - 1;
          });
    }

    public ContentListing build() {
      return listing;
    }
  }

  /**
   * The versions, by number. It throws if the listing is damaged.
   *
   * @param bytes a file's, by its number; a pack's file with none is read from what is installed
   */
  public List<PinnedContent> pin(IntFunction<Optional<byte[]>> bytes, Content installed) {
    var pinned = new ArrayList<PinnedFile>();
    for (PinnedFile.Header header : files) {
      Optional<byte[]> read = bytes.apply(pinned.size());
      if (read.isEmpty() && header.pack().isEmpty()) {
        throw new IllegalArgumentException("a loose file has no bytes");
      }
      pinned.add(
          read.map(each -> PinnedFile.of(header, each))
              .orElseGet(() -> PinnedFile.unread(header, installed)));
    }
    return versions.stream()
        .map(
            version ->
                PinnedContent.recorded(
                    installed,
                    new PinnedContent.Answers(
                        version.revision(),
                        mapped(version.folders(), each -> each.stream().map(pinned::get).toList()),
                        mapped(
                            version.found(),
                            number ->
                                number == NO_FILE
                                    ? Optional.<PinnedFile>empty()
                                    : Optional.of(pinned.get(number))),
                        mapped(version.opened(), pinned::get),
                        version.packNames())))
        .toList();
  }

  private static <A, B> SortedMap<String, B> mapped(Map<String, A> map, Function<A, B> change) {
    var changed = new TreeMap<String, B>();
    map.forEach((key, value) -> changed.put(key, change.apply(value)));
    return changed;
  }
}
