package hotplate.qubi.words;

import static java.util.Objects.requireNonNull;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.input.Action;
import hotplate.api.words.MessageFinder;
import hotplate.qubi.catalogue.Chapter;
import hotplate.qubi.catalogue.Entry;
import hotplate.qubi.catalogue.PackIndex;
import hotplate.qubi.format.Line;
import hotplate.qubi.rules.MutableLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Finds a pack's chapter titles, level names and tips, for {@code pack words}. */
@Component
public final class LevelMessages implements MessageFinder {
  @Override
  public List<Found> find(Content content, String pack) {
    List<ContentFile> files =
        content.files("qubi").stream().filter(file -> file.pack().equals(pack)).toList();
    Optional<ContentFile> index =
        files.stream().filter(file -> file.path().equalsIgnoreCase(PackIndex.PATH)).findFirst();
    var found = new ArrayList<Found>();
    for (Chapter chapter : new PackIndex(pack, content.packName(pack), files).chapters()) {
      ContentFile source = index.orElse(requireNonNull(chapter.levels().get(0).file()));
      found.add(new Found(Names.chapter(chapter.title()), source, 0));
      for (Entry entry : chapter.levels()) {
        findName(requireNonNull(entry.file()), found);
        if (!entry.tip().isEmpty()) {
          found.add(new Found(Names.tip(entry.tip(), Action::id), source, 0));
        }
      }
    }
    return found;
  }

  /** Reads the one line, so a level is named even if the bundle of its tiles is missing. */
  private static void findName(ContentFile file, List<Found> found) {
    Line.each(
        file.text(),
        line -> {
          if (line.head().equalsIgnoreCase("name") && !line.tail().isEmpty()) {
            String name = MutableLevel.blank(2, 1).name(line.tail()).level().name();
            found.add(new Found(Names.level(name), file, line.number()));
          }
        });
  }
}
