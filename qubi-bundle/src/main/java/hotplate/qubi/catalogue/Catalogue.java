package hotplate.qubi.catalogue;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.ProblemException;
import hotplate.qubi.format.Line;
import hotplate.qubi.tiles.LevelPack;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Every installed level as of one revision of the content: the campaign first. */
public final class Catalogue {
  /** The pack that holds the campaign. */
  public static final String CAMPAIGN = "qubi";

  private final Content content;
  private final List<LevelPack> inCode;
  private final long revision;
  private final Map<String, List<ContentFile>> files = new LinkedHashMap<>();
  private final Map<String, List<Chapter>> indexed = new HashMap<>();
  private @Nullable List<Chapter> all;

  public Catalogue(Content content, List<LevelPack> inCode) {
    this.content = content;
    this.inCode = inCode.stream().sorted(Comparator.comparing(LevelPack::id)).toList();
    revision = content.revision();
    files.put(CAMPAIGN, new ArrayList<>());
    for (ContentFile file : content.files("qubi")) {
      files.computeIfAbsent(file.pack(), pack -> new ArrayList<>()).add(file);
    }
    this.inCode.forEach(pack -> files.putIfAbsent(pack.id().toLowerCase(Locale.ROOT), List.of()));
  }

  public boolean isOutdated() {
    return revision != content.revision();
  }

  public List<Chapter> chapters() {
    if (all == null) {
      all = files.keySet().stream().flatMap(pack -> chapters(pack).stream()).toList();
    }
    return all;
  }

  /** The first level, in playing order, that passes a test. Later packs are left unread. */
  public Optional<Entry> first(Predicate<Entry> test) {
    for (String pack : files.keySet()) {
      Optional<Entry> found = levels(pack).stream().filter(test).findFirst();
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /** The levels that follow one in its pack. */
  public List<Entry> after(String id) {
    return levels(packOf(id)).stream().dropWhile(each -> !each.id().equals(id)).skip(1).toList();
  }

  public Optional<Entry> find(String id) {
    return levels(packOf(id)).stream().filter(each -> each.id().equalsIgnoreCase(id)).findFirst();
  }

  /** Where a level stands, such as {@code Ice 3/10}; empty if it is in no chapter. */
  public String place(String id) {
    for (Chapter chapter : chapters(packOf(id))) {
      int index = chapter.levels().stream().map(Entry::id).toList().indexOf(id);
      if (index >= 0) {
        return chapter.title() + "  " + (index + 1) + "/" + chapter.levels().size();
      }
    }
    return "";
  }

  /**
   * The level that {@code --level} names: an id, or else a file.
   *
   * @throws ProblemException if it is neither
   */
  public Entry resolve(String named) {
    Optional<Entry> entry = find(named);
    if (entry.isPresent()) {
      return entry.get();
    }
    if (isId(named)) {
      List<Entry> levels = levels(packOf(named));
      throw new ProblemException(
          "there is no level " + named,
          levels.isEmpty()
              ? "no installed pack '" + packOf(named) + "' has levels, so see 'hotplate pack list'"
              : "name a file, or an id such as " + levels.get(0).id());
    }
    return Entry.of(content.open(path(named)));
  }

  /** Whether a name has the form {@code pack:stem}. One letter before the colon is a drive. */
  public static boolean isId(String named) {
    return named.matches("[^:/\\\\]{2,}:[^/\\\\]*") && !named.endsWith(".level");
  }

  /** Throws {@link ProblemException} if no file could have this name. */
  public static Path path(String named) {
    try {
      return Path.of(named);
    } catch (InvalidPathException e) {
      throw new ProblemException(Line.quote(named) + " is no file name", "check the path");
    }
  }

  private List<Entry> levels(String pack) {
    return chapters(pack).stream().flatMap(chapter -> chapter.levels().stream()).toList();
  }

  private List<Chapter> chapters(String pack) {
    return indexed.computeIfAbsent(pack, this::index);
  }

  private List<Chapter> index(String pack) {
    var index = new PackIndex(pack, content.packName(pack), files.getOrDefault(pack, List.of()));
    var chapters = new ArrayList<>(index.chapters());
    for (LevelPack made : inCode) {
      if (made.id().equalsIgnoreCase(pack)) {
        List<Entry> levels =
            made.levels().stream()
                .map(each -> new Entry(pack + ":" + each.stem(), each.stem(), "", null, each::text))
                .toList();
        chapters.addAll(Chapter.pages(pack, made.title(), levels));
      }
    }
    return chapters;
  }

  private static String packOf(String id) {
    return id.substring(0, Math.max(0, id.indexOf(':'))).toLowerCase(Locale.ROOT);
  }
}
