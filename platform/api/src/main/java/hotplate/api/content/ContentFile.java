package hotplate.api.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import org.osgi.annotation.versioning.ProviderType;

/** One file of a pack, or a loose one. The pack loader implements it; any thread may call it. */
@ProviderType
public interface ContentFile {
  /** What {@link Content#find} takes. */
  String id();

  /** Its pack's id, or empty for a loose file. */
  String pack();

  /** Its place in its pack, with forward slashes; for a loose file, its name. */
  String path();

  /** What to call it in a message: where its author would look for it. */
  String origin();

  /** A number that differs once the file has been edited. */
  long stamp();

  /**
   * Its contents.
   *
   * @throws hotplate.api.problem.ProblemException if it cannot be read
   */
  byte[] bytes();

  /** Its name with no folder and no extension. */
  default String stem() {
    String name = path().substring(path().lastIndexOf('/') + 1);
    int dot = name.lastIndexOf('.');
    return dot > 0 ? name.substring(0, dot) : name;
  }

  /**
   * Its contents as UTF-8 text, with no byte-order mark.
   *
   * @throws hotplate.api.problem.ProblemException if it cannot be read or is not UTF-8
   */
  default String text() {
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes())).toString();
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      throw new ProblemException(
          new Problem(origin(), 0, "this is not UTF-8 text", "save it again as UTF-8"));
    }
  }
}
