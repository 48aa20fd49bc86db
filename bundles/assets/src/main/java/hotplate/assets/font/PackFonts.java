package hotplate.assets.font;

import hotplate.api.asset.Font.Weight;
import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The fonts of all packs, each read when it is first needed. */
final class PackFonts implements AutoCloseable {
  /** Once so much is open, no more fonts are opened merely to look for a character. */
  private static final long MAX_OPEN_BYTES = 256 << 20;

  /** Either is absent for a file that is missing, and the font for one that is broken. */
  private record Entry(Optional<Long> stamp, @Nullable FontFile font) {}

  private final Content content;
  private final Consumer<String> warnings;
  private final Map<String, Entry> entries = new HashMap<>();
  private final Set<String> warned = new HashSet<>();
  private @Nullable List<String> searched;
  private long openBytes;
  private long revision;

  PackFonts(Content content, Consumer<String> warnings) {
    this.content = content;
    this.warnings = warnings;
  }

  /** None for a file that is broken or missing. */
  @Nullable FontFile open(String id) {
    return entries.computeIfAbsent(id, this::read).font;
  }

  private Entry read(String id) {
    Optional<ContentFile> file = content.find(id);
    Optional<Long> stamp = file.map(ContentFile::stamp);
    try {
      var missing =
          new Problem(
              id, 0, "there is no such font", "check its spelling, and that its pack is on");
      FontFile font = FontFile.read(file.orElseThrow(() -> new ProblemException(missing)));
      openBytes += font.sizeBytes();
      return new Entry(stamp, font);
    } catch (ProblemException e) {
      if (warned.add(id + stamp)) {
        warnings.accept(e.problems().get(0).sentence());
      }
      return new Entry(stamp, null);
    }
  }

  /** The first font under a pack's {@code assets} that shows a character. */
  @Nullable FontFile showing(String character) {
    if (searched == null) {
      searched = list();
    }
    for (String id : searched) {
      FontFile font = openBytes < MAX_OPEN_BYTES || entries.containsKey(id) ? open(id) : null;
      if (font != null && font.face(Weight.REGULAR).shows(character)) {
        return font;
      }
    }
    return null;
  }

  /** Within the order of the packs, an upright regular font comes before its bold and italic. */
  private List<String> list() {
    return content.files("assets").stream()
        .filter(file -> FontFile.isFont(file.path()))
        .sorted((a, b) -> Boolean.compare(isVariant(a.stem()), isVariant(b.stem())))
        .map(ContentFile::id)
        .toList();
  }

  /** Whether a file's name tells of a style other than the regular one. */
  static boolean isVariant(String name) {
    return name.matches("(?i).*(bold|italic|oblique|light|thin|black|medium|condensed|mono).*");
  }

  /** Closes all fonts, and returns true, if any that was looked for has changed. */
  boolean closeIfEdited() {
    long current = content.revision();
    if (current == revision) {
      return false;
    }
    revision = current;
    boolean edited = searched != null && !searched.equals(list());
    for (Map.Entry<String, Entry> was : entries.entrySet()) {
      edited |= !content.find(was.getKey()).map(ContentFile::stamp).equals(was.getValue().stamp);
    }
    if (edited) {
      close();
    }
    return edited;
  }

  @Override
  public void close() {
    for (Entry entry : entries.values()) {
      if (entry.font != null) {
        entry.font.close();
      }
    }
    entries.clear();
    searched = null;
    openBytes = 0;
  }
}
