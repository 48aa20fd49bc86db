package hotplate.audio;

import hotplate.api.content.Content;
import hotplate.api.content.ContentChecker;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.lwjgl.BufferUtils;
import org.osgi.service.component.annotations.Component;

/** Decodes each of a pack's sounds, for {@code pack check}. */
@Component
public final class SoundChecker implements ContentChecker {

  @Override
  public List<Problem> check(Content content, String pack) {
    List<Problem> problems = new ArrayList<>();
    for (ContentFile file : files(content, pack, "ogg|wav")) {
      try (Decoder decoder = Decoder.open(file.origin(), file.bytes())) {
        if (countSamples(decoder) == 0) {
          throw Decoder.cutShort(file.origin());
        }
      } catch (ProblemException e) {
        problems.addAll(e.problems());
      }
    }
    return problems;
  }

  @Override
  public List<Problem> notes(Content content, String pack) {
    return files(content, pack, "mp3|flac|opus|m4a|aac|aiff?|wma").stream()
        .map(
            file ->
                new Problem(
                    file.origin(), 0, "this kind of sound is not played", "use Ogg Vorbis or WAV"))
        .toList();
  }

  private static List<ContentFile> files(Content content, String pack, String extensions) {
    return content.files("assets").stream()
        .filter(file -> file.pack().equals(pack))
        .filter(file -> file.path().toLowerCase(Locale.ROOT).matches(".*\\.(" + extensions + ")"))
        .toList();
  }

  private static long countSamples(Decoder decoder) {
    ShortBuffer stretch = BufferUtils.createShortBuffer(1 << 13);
    long count = 0;
    do {
      decoder.read(stretch.clear());
      count += stretch.position();
    } while (stretch.position() > 0 && count < decoder.frames() * decoder.channels());
    return count;
  }
}
