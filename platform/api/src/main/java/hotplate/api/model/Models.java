package hotplate.api.model;

import hotplate.api.asset.Image;
import hotplate.api.asset.Model;
import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.ProblemException;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Reads glTF 2.0 files, text or binary, with no renderer. Any thread may call it, and a file gives
 * the same bits on every processor, so a game's rules may depend on what it returns.
 */
public final class Models {
  /** Where the reader gets what a model refers to. */
  @ConsumerType
  public interface Sources {
    /**
     * Another file, by its content id. For a loose model that is the file's absolute path.
     *
     * @throws ProblemException if it cannot be read
     */
    Optional<ContentFile> file(String id);

    /**
     * Decodes a picture that is a file of its own.
     *
     * @throws ProblemException if it is no picture
     */
    Image image(ContentFile file);

    /**
     * Decodes a picture that is stored in the model.
     *
     * @param origin the file to blame
     * @throws ProblemException if it is no picture
     */
    Image image(ByteBuffer encoded, String origin);
  }

  private static final FileMemo<Rig> RIGS = new FileMemo<>();
  private static final FileMemo<Model> GEOMETRY = new FileMemo<>();

  private Models() {}

  /**
   * The joints and clips of the model {@code pack:path}. A file is read once for as long as it is
   * not edited, so this is cheap enough for each tick.
   *
   * @throws ProblemException if the model is missing or broken
   */
  public static Rig rig(Content content, String id) {
    return RIGS.get(content, id, (file, files) -> GltfReader.read(file, files, GltfReader::rig));
  }

  /**
   * The triangles of the model {@code pack:path} in its rest pose, with positions and normals alone
   * and each part under its node's name: a shape to collide with. It is the same object for as long
   * as the file is.
   *
   * @throws ProblemException if the model is missing or broken
   */
  public static Model geometry(Content content, String id) {
    return GEOMETRY.get(
        content,
        id,
        (file, files) ->
            GltfReader.read(
                file, files, reader -> new Flattening(reader.model(null), new Pose()).geometry()));
  }

  /**
   * Reads all of a model, with its pictures.
   *
   * @throws ProblemException if its triangles or their base colour cannot be read. Whatever else is
   *     wrong with it is left out, and named in {@link ModelData#notes}
   */
  public static ModelData read(ContentFile file, Sources sources) {
    return GltfReader.read(file, sources::file, reader -> reader.model(sources));
  }
}
