package hotplate.qubi.catalogue;

import java.util.ArrayList;
import java.util.List;

/** A page of the list of levels: at least one level, and no more than fit on the screen. */
public record Chapter(String pack, String title, List<Entry> levels) {
  public static final int MOST_LEVELS = 12;

  public Chapter {
    levels = List.copyOf(levels);
  }

  /** As many numbered pages as these levels need. */
  static List<Chapter> pages(String pack, String title, List<Entry> levels) {
    var pages = new ArrayList<Chapter>();
    for (int from = 0; from < levels.size(); from += MOST_LEVELS) {
      String number = levels.size() > MOST_LEVELS ? " " + (pages.size() + 1) : "";
      int to = Math.min(levels.size(), from + MOST_LEVELS);
      pages.add(new Chapter(pack, title + number, levels.subList(from, to)));
    }
    return pages;
  }
}
