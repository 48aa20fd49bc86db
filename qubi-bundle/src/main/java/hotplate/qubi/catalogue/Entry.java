package hotplate.qubi.catalogue;

import hotplate.api.content.ContentFile;
import hotplate.qubi.format.LevelReader;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.TileKinds;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A level that can be played, not yet read.
 *
 * @param id {@code pack:stem}, or a loose file's absolute path
 * @param tip a sentence to show while it is played, or empty
 * @param file null for a level made in code
 */
public record Entry(
    String id, String stem, String tip, @Nullable ContentFile file, Supplier<String> text) {
  public static Entry of(ContentFile file) {
    String id = file.pack().isEmpty() ? file.id() : file.pack() + ":" + file.stem();
    return new Entry(id, file.stem(), "", file, file::text);
  }

  Entry withTip(String sentence) {
    return new Entry(id, stem, sentence, file, text);
  }

  /** Throws {@link ProblemException} if it is faulty. */
  public Level read(TileKinds kinds) {
    return LevelReader.read(file == null ? id : file.origin(), text.get(), kinds);
  }
}
