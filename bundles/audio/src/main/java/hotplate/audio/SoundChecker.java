package hotplate.audio;

import hotplate.api.content.Content;
import hotplate.api.content.ContentChecker;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.osgi.service.component.annotations.Component;

/** Decodes each of a pack's sounds, for {@code pack check}. */
@Component
public final class SoundChecker implements ContentChecker {
  @Override
  public List<Problem> check(Content content, String pack) {
    List<Problem> problems = new ArrayList<>();
    for (ContentFile file : content.files("assets")) {
      if (file.pack().equals(pack) && file.path().toLowerCase(Locale.ROOT).endsWith(".ogg")) {
        try {
          Ogg.decode(file.origin(), file.bytes(), Ogg.MAX_SAMPLES);
        } catch (ProblemException e) {
          problems.addAll(e.problems());
        }
      }
    }
    return problems;
  }
}
