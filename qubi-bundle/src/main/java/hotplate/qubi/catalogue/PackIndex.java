package hotplate.qubi.catalogue;

import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.qubi.format.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * One pack's levels in the order of its optional {@code qubi/chapters.txt}. Those that it leaves
 * out follow by file name, with 2 before 10.
 */
public final class PackIndex {
  public static final String PATH = "qubi/chapters.txt";

  private static final Pattern DIGITS = Pattern.compile("[0-9]+");

  private final List<Chapter> chapters = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();
  private final SortedMap<String, Entry> unlisted = new TreeMap<>();
  private final List<Entry> listed = new ArrayList<>();
  private final String pack;
  private String title;

  /** Takes the files under the pack's {@code qubi} folder. */
  public PackIndex(String pack, String packName, List<ContentFile> files) {
    this.pack = pack;
    title = packName;
    files.stream().filter(PackIndex::isLevel).forEach(this::add);
    files.stream().filter(file -> file.path().equalsIgnoreCase(PATH)).forEach(this::read);
    endChapter();
    chapters.addAll(Chapter.pages(pack, packName, List.copyOf(unlisted.values())));
  }

  public static boolean isLevel(ContentFile file) {
    return file.path().toLowerCase(Locale.ROOT).endsWith(".level");
  }

  public List<Chapter> chapters() {
    return chapters;
  }

  /** Levels that share an id, and lines of the index that were skipped. */
  public List<Problem> problems() {
    return problems;
  }

  private void add(ContentFile file) {
    Entry other = unlisted.putIfAbsent(sortKey(file.stem()), Entry.of(file));
    if (other != null) {
      problems.add(
          new Problem(
              file.origin(), 0, "another level already has the id " + other.id(), "rename one"));
    }
  }

  private void read(ContentFile index) {
    try {
      Line.each(index.text(), line -> read(index, line));
    } catch (ProblemException e) {
      problems.addAll(e.problems());
    }
  }

  private void read(ContentFile index, Line line) {
    if (line.head().equalsIgnoreCase("chapter") && !line.tail().isEmpty()) {
      endChapter();
      title = line.tail();
      return;
    }
    Entry entry = unlisted.remove(sortKey(line.head().replaceFirst("(?i)\\.level$", "")));
    if (entry == null) {
      problems.add(
          new Problem(
              index.origin(),
              line.number(),
              Line.quote(line.head()) + " is no level of this pack, or is listed twice",
              "start the line with a level's file name, or with the word chapter and a title"));
    } else {
      listed.add(entry.withTip(line.tail()));
    }
  }

  private void endChapter() {
    chapters.addAll(Chapter.pages(pack, title, listed));
    listed.clear();
  }

  private static String sortKey(String stem) {
    String lower = stem.toLowerCase(Locale.ROOT);
    String padded =
        DIGITS
            .matcher(lower)
            .replaceAll(run -> "0".repeat(Math.max(0, 12 - run.group().length())) + run.group());
    return padded + '\0' + lower;
  }
}
