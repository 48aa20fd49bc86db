package hotplate.qubi.commands;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.words.MessageFinder;
import hotplate.api.words.Text;
import hotplate.qubi.catalogue.PackIndex;
import hotplate.qubi.format.Line;
import java.util.ArrayList;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Finds a pack's level names, chapter titles and tips, for {@code pack words}. */
@Component
public final class LevelMessages implements MessageFinder {
  @Override
  public List<Found> find(Content content, String pack) {
    var found = new ArrayList<Found>();
    for (ContentFile file : content.files("qubi")) {
      boolean index = file.path().equalsIgnoreCase(PackIndex.PATH);
      if (file.pack().equals(pack) && (index || PackIndex.isLevel(file))) {
        Line.each(
            file.text(),
            line -> {
              if ((index || line.head().equalsIgnoreCase("name")) && !line.tail().isEmpty()) {
                found.add(new Found(Text.of(line.tail()), file, line.number()));
              }
            });
      }
    }
    return found;
  }
}
