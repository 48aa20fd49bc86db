package hotplate.codebread.commands;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.words.MessageFinder;
import hotplate.codebread.content.Library;
import hotplate.codebread.content.Source;
import java.util.ArrayList;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Finds the names and sentences in a pack's Code Bread files, for {@code pack words}. */
@Component
public final class CodeBreadMessages implements MessageFinder {
  @Override
  public List<Found> find(Content content, String pack) {
    List<Source> sources = Source.installed(content);
    var library = new Library(sources);
    var found = new ArrayList<Found>();
    for (Source source : sources) {
      if (source.pack().equals(pack)) {
        ContentFile file = content.find(source.id()).orElseThrow();
        library.messages(source).forEach((text, line) -> found.add(new Found(text, file, line)));
      }
    }
    return found;
  }
}
