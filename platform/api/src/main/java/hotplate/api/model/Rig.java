package hotplate.api.model;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * A model's joints, clips and cameras: all that moves, without what is drawn. Every node of a glTF
 * file counts as a joint, so an empty node marks a place as well as a bone does. Immutable, and for
 * any thread. Get one from {@link Models#rig}, and keep it out of snapshots.
 */
public final class Rig {
  final Joints joints;

  /** The channels that any clip moves. */
  final Track.Channel[] channels;

  /** Each joint's place at rest, as three rows. */
  final float[] restPlaces;

  private final String origin;
  private final List<Clip> clips;
  private final List<ModelCamera> cameras;
  private final Map<String, Clip> clipsByName = new HashMap<>();
  private final Map<String, Clip> clipsByLooseName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Integer> jointsByName = new HashMap<>();

  Rig(String origin, Joints joints, List<Clip> clips, List<ModelCamera> cameras) {
    this.origin = origin;
    this.joints = joints;
    this.clips = List.copyOf(clips);
    this.cameras = List.copyOf(cameras);
    for (Clip clip : clips) {
      clipsByName.put(clip.name(), clip);
      clipsByLooseName.putIfAbsent(clip.name(), clip);
      clipsByLooseName.putIfAbsent(clip.name().substring(clip.name().lastIndexOf('|') + 1), clip);
    }
    for (int joint = 0; joint < joints.count(); joint++) {
      jointsByName.putIfAbsent(joints.names[joint], joint);
    }
    channels =
        clips.stream()
            .flatMap(clip -> Stream.of(clip.channels))
            .distinct()
            .toArray(Track.Channel[]::new);
    restPlaces = new float[(joints.count() + 1) * Rows.FLOATS];
    Rows.identity(restPlaces, joints.count() * Rows.FLOATS);
    for (int joint = 0; joint < joints.count(); joint++) {
      PosedRig.place(joints, joint, joints.rest, restPlaces);
    }
  }

  /** The clips, in the file's order. */
  public List<Clip> clips() {
    return clips;
  }

  /** Whether {@link #clip} would find one. */
  public boolean hasClip(String name) {
    return findClip(name) != null;
  }

  /**
   * The clip of this name. Failing that, the first that has it in another letter case, or after a
   * bar: "walk" finds "Armature|Walk".
   *
   * @throws ProblemException if there is none
   */
  public Clip clip(String name) {
    Clip clip = findClip(name);
    if (clip == null) {
      throw lacks("clip", name, clips.stream().map(Clip::name).toList());
    }
    return clip;
  }

  /** The joints' names, parents before their children. A node that has none has its number. */
  public List<String> joints() {
    return List.of(joints.names);
  }

  /** The cameras that stand in the model's scene. */
  public List<ModelCamera> cameras() {
    return cameras;
  }

  /**
   * Writes the matrix from a joint's own space to the model's, in a pose. Multiply the model's
   * transform by it to put something in a hand. For several joints in one pose, or to allocate
   * nothing, use a {@link PosedRig}.
   *
   * @return {@code result}
   * @throws ProblemException if there is no such joint
   */
  public Matrix4f place(Pose pose, String joint, Matrix4f result) {
    return new PosedRig().set(this, pose).place(joint, result);
  }

  @Nullable Clip findClip(String name) {
    Clip exact = clipsByName.get(name);
    return exact != null || name.isEmpty() ? exact : clipsByLooseName.get(name);
  }

  /** -1 if there is none. */
  int findJoint(String name) {
    return jointsByName.getOrDefault(name, -1);
  }

  int joint(String name) {
    int joint = findJoint(name);
    if (joint < 0) {
      throw lacks("joint", name, joints());
    }
    return joint;
  }

  private ProblemException lacks(String kind, String name, List<String> known) {
    String remedy =
        known.isEmpty()
            ? "export it with its " + kind + "s"
            : "use one of "
                + String.join(", ", known.subList(0, Math.min(40, known.size())))
                + (known.size() > 40 ? " and more" : "");
    return new ProblemException(
        new Problem(origin, 0, "the model has no " + kind + " \"" + name + "\"", remedy));
  }
}
