package hotplate.api.model;

import static java.util.Objects.requireNonNull;

import hotplate.api.problem.ProblemException;
import java.util.Objects;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * Works out where every joint of a rig is in a pose. One object serves any number of rigs and poses
 * in turn, on one thread, and allocates only when it meets a larger rig. The same rig and pose give
 * the same bits on every processor, so rules may use it; keep it out of snapshots.
 */
public final class PosedRig {
  private @Nullable Rig rig;
  private float[] values = new float[0];
  private float[] rows = new float[0];

  /** The rig's own arrays in the rest pose, and otherwise the two above. */
  private float[] shownValues = values;

  private float[] places = rows;

  /** For the first number of each channel, whether the current layer's clip sets it. */
  private boolean[] animated = new boolean[0];

  /** Holds no rig until {@link #set} is called. */
  public PosedRig() {}

  /** Puts a rig in a pose. */
  public PosedRig set(Rig rig, Pose pose) {
    this.rig = rig;
    Joints joints = rig.joints;
    if (pose.size() == 0 || rig.channels.length == 0) {
      shownValues = joints.rest;
      places = rig.restPlaces;
      return this;
    }
    if (values.length < joints.rest.length) {
      values = new float[joints.rest.length];
      animated = new boolean[values.length];
    }
    if (rows.length < rig.restPlaces.length) {
      rows = new float[rig.restPlaces.length];
    }
    System.arraycopy(joints.rest, 0, values, 0, joints.rest.length);
    for (int i = 0; i < pose.size(); i++) {
      if (i > 0 && pose.layer(i - 1).weight < 1) {
        normalizeRotations(rig);
      }
      apply(rig, pose.layer(i));
    }
    place(joints, values, rows);
    shownValues = values;
    places = rows;
    return this;
  }

  /**
   * Writes the matrix from a joint's own space to the model's.
   *
   * @return {@code result}
   * @throws ProblemException if there is no such joint
   */
  public Matrix4f place(String joint, Matrix4f result) {
    return place(rig().joint(joint), result);
  }

  /** Likewise, for a joint's index in {@link Rig#joints}. */
  public Matrix4f place(int joint, Matrix4f result) {
    return Rows.get(places, Objects.checkIndex(joint, rig().joints.count()) * Rows.FLOATS, result);
  }

  /** How much of a morph target the mesh on a joint shows. */
  public float morphWeight(int joint, int target) {
    Joints joints = rig().joints;
    return shownValues[
        joints.weightsAt[joint] + Objects.checkIndex(target, joints.weightCounts[joint])];
  }

  /**
   * Writes, for each joint of one of this rig's skins, the three rows of the matrix that takes a
   * vertex to the model's space: twelve numbers a joint.
   */
  public void skin(Skin skin, float[] result, int offset) {
    int[] joints = skin.joints;
    for (int i = 0; i < joints.length; i++) {
      int at = i * Rows.FLOATS;
      Rows.multiply(places, joints[i] * Rows.FLOATS, skin.inverseBinds, at, result, offset + at);
    }
  }

  /**
   * The name of the first clip or joint that a pose asks for and this rig lacks, or null. It
   * allocates nothing.
   */
  public @Nullable String unknownName(Pose pose) {
    for (int i = 0; i < pose.size(); i++) {
      Pose.Layer layer = pose.layer(i);
      if (!layer.orFirst && rig().findClip(layer.clip) == null) {
        return layer.clip;
      }
      if (layer.joint != null && rig().findJoint(layer.joint) < 0) {
        return layer.joint;
      }
    }
    return null;
  }

  /** Every joint's place, as three rows. */
  float[] places() {
    return places;
  }

  private Rig rig() {
    return requireNonNull(rig, "no rig has been set");
  }

  /** Only a further layer needs this: a joint's matrix is made from a quaternion of any length. */
  private void normalizeRotations(Rig rig) {
    for (Track.Channel channel : rig.channels) {
      if (channel.rotation()) {
        GltfNodes.normalize(values, channel.at());
      }
    }
  }

  private void apply(Rig rig, Pose.Layer layer) {
    Clip clip = rig.findClip(layer.clip);
    if (clip == null && layer.orFirst) {
      clip = rig.clips().get(0);
    }
    int first = layer.joint == null ? 0 : rig.findJoint(layer.joint);
    float weight = layer.weight;
    if (clip == null || first < 0 || weight == 0) {
      return;
    }
    int end = layer.joint == null ? rig.joints.count() : rig.joints.ends[first];
    float time = clip.timeAt(layer.seconds, layer.loops);
    for (Turns turns : clip.turns) {
      turns.apply(time, weight, values, first * Joints.VALUES, end * Joints.VALUES);
    }
    float[] times = null;
    int key = 0;
    float share = 0;
    for (Track track : clip.tracks) {
      if (track.times != times) {
        times = track.times;
        key = Track.keyAt(times, time);
        share = Track.shareAt(times, key, time);
      }
      int joint = track.channel.joint();
      if (joint >= first && joint < end) {
        track.apply(key, share, weight, values);
      }
    }
    if (layer.replaces && clip.channels.length < rig.channels.length) {
      fadeOthersToRest(rig, clip, first, end, weight);
    }
  }

  private void fadeOthersToRest(Rig rig, Clip clip, int first, int end, float weight) {
    for (Track.Channel channel : clip.channels) {
      animated[channel.at()] = true;
    }
    for (Track.Channel channel : rig.channels) {
      if (!animated[channel.at()] && channel.joint() >= first && channel.joint() < end) {
        Track.mix(channel, rig.joints.rest, channel.at(), weight, values);
      }
      animated[channel.at()] = false;
    }
  }

  /** Turns each joint's own values into its place in the model. The origin follows the last. */
  static void place(Joints joints, float[] values, float[] places) {
    int[] parents = joints.parents;
    int origin = parents.length * Rows.FLOATS;
    Rows.identity(places, origin);
    for (int joint = 0; joint < parents.length; joint++) {
      int at = joint * Rows.FLOATS;
      int parent = parents[joint] < 0 ? origin : parents[joint] * Rows.FLOATS;
      float[] matrix = joints.matrices[joint];
      if (matrix == null) {
        Rows.compose(values, joint * Joints.VALUES, places, parent, at);
      } else {
        Rows.multiply(places, parent, matrix, 0, places, at);
      }
    }
  }
}
