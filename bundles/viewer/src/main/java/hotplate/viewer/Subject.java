package hotplate.viewer;

import hotplate.api.asset.Bounds;
import hotplate.api.asset.Image;
import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.model.Clip;
import hotplate.api.model.ModelData;
import hotplate.api.model.Models;
import hotplate.api.model.Pose;
import hotplate.api.model.Rig;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.nio.ByteBuffer;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The model that is shown, as it was last read.
 *
 * @param centre of the box round it in all its clips
 * @param floor the height of its lowest point
 */
record Subject(
    String id, String name, ModelData model, Vector3fc centre, float radius, float floor) {
  private static final int POSES_A_CLIP = 12;

  /** Past this many vertices in all, no more poses are measured. */
  private static final long MEASURED_VERTICES = 2_000_000;

  /** Throws {@link ProblemException} if the file is missing or broken. */
  static Subject read(Content content, String pathOrId) {
    ContentFile file = open(content, pathOrId);
    ModelData model = Models.read(file, new WithoutPictures(content, file.pack().isEmpty()));
    long vertices =
        model.parts().stream()
            .mapToLong(part -> (long) part.copies() * part.primitive().mesh().vertexCount())
            .sum();
    List<Pose> poses = new ArrayList<>(List.of(new Pose()));
    for (Clip clip : model.rig().clips()) {
      for (int i = 0; i < POSES_A_CLIP && poses.size() * vertices < MEASURED_VERTICES; i++) {
        poses.add(new Pose().once(clip.name(), clip.seconds() * i / POSES_A_CLIP));
      }
    }
    Vector3f min = new Vector3f(Float.MAX_VALUE);
    Vector3f max = new Vector3f(-Float.MAX_VALUE);
    for (Pose pose : poses) {
      Bounds box = model.bounds(pose);
      min.min(new Vector3f(box.minX(), box.minY(), box.minZ()));
      max.max(new Vector3f(box.maxX(), box.maxY(), box.maxZ()));
    }
    Vector3f centre = min.lerp(max, 0.5f, new Vector3f());
    // A camera needs its eye apart from its target, in floats.
    float radius = Math.max(centre.distance(max), 1e-5f * Math.max(centre.length(), 1));
    if (!(radius < 1e12f)) {
      throw new ProblemException(
          new Problem(file.origin(), 0, "the model is too large to show", "scale it down"));
    }
    return new Subject(file.id(), file.stem(), model, centre, radius, min.y);
  }

  /** A pack's file by its id, or else a loose file by its path. */
  static ContentFile open(Content content, String pathOrId) {
    try {
      return content.find(pathOrId).orElseGet(() -> content.open(Path.of(pathOrId)));
    } catch (InvalidPathException e) {
      throw new ProblemException(
          new Problem(pathOrId, 0, "there is no such file", "check its spelling"));
    }
  }

  Rig rig() {
    return model.rig();
  }

  long triangles() {
    return model.parts().stream()
        .mapToLong(part -> (long) part.copies() * (part.primitive().mesh().indexCount() / 3))
        .sum();
  }

  /**
   * Opening a loose file has it watched, and lets the renderer find it. The renderer decodes it.
   */
  private record WithoutPictures(Content content, boolean loose) implements Models.Sources {
    @Override
    public Optional<ContentFile> file(String id) {
      return loose ? Optional.of(open(content, id)) : content.find(id);
    }

    @Override
    public Image image(ContentFile file) {
      return new Image(1, 1, new byte[4]);
    }

    @Override
    public Image image(ByteBuffer encoded, String origin) {
      return new Image(1, 1, new byte[4]);
    }
  }
}
