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

  /** A joint's place is worked out when it is asked for, and then has this pose's number here. */
  private long[] placedIn = new long[0];

  private long poseNumber;
  private boolean atRest;

  /** For the first number of each channel, whether the current layer's clip sets it. */
  private boolean[] animated = new boolean[0];

  /** Holds no rig until {@link #set} is called. */
  public PosedRig() {}

  /** Puts a rig in a pose. */
  public PosedRig set(Rig rig, Pose pose) {
    this.rig = rig;
    Joints joints = rig.joints;
    poseNumber++;
    atRest = pose.size() == 0 || rig.channels.length == 0;
    if (atRest) {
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
      placedIn = new long[joints.count()];
    }
    System.arraycopy(joints.rest, 0, values, 0, joints.rest.length);
    for (int i = 0; i < pose.size(); i++) {
      if (i > 0 && pose.layer(i - 1).weight < 1) {
        normalizeRotations(rig);
      }
      apply(rig, pose.layer(i));
    }
    Rows.identity(rows, joints.count() * Rows.FLOATS);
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
    return Rows.get(
        places(Objects.checkIndex(joint, rig().joints.count())), joint * Rows.FLOATS, result);
  }

  /** How much of a morph target the mesh on a joint shows. */
  public float morphWeight(int joint, int target) {
    Joints joints = rig().joints;
    return shownValues[
        joints.weightsAt[joint] + Objects.checkIndex(target, joints.weightCounts[joint])];
  }

  /** Writes {@link Skin#NODE_FLOATS} numbers for each node of one of this rig's skins. */
  public void nodes(Skin skin, float[] result, int offset) {
    for (int run = 0, at = offset; run < skin.runs.length; run += 2) {
      int length = (skin.runs[run + 1] - skin.runs[run]) * Joints.VALUES;
      System.arraycopy(shownValues, skin.runs[run] * Joints.VALUES, result, at, length);
      at += length;
    }
  }

  /** Writes the three rows of each of a skin's matrices. */
  void skin(Skin skin, float[] result) {
    int[] joints = skin.joints;
    for (int i = 0; i < joints.length; i++) {
      int at = i * Rows.FLOATS;
      Rows.multiply(places(joints[i]), joints[i] * Rows.FLOATS, skin.inverseBinds, at, result, at);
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

  /** Three rows for each joint, of which this joint's are up to date. */
  float[] places(int joint) {
    if (!atRest && joint >= 0 && placedIn[joint] != poseNumber) {
      Joints joints = rig().joints;
      place(joints, joint, values, places(joints.parents[joint]));
      placedIn[joint] = poseNumber;
    }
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

  /** Puts a joint on its parent's place, or on the origin, whose rows follow the last joint's. */
  static void place(Joints joints, int joint, float[] values, float[] places) {
    int at = joint * Rows.FLOATS;
    int parent = (joints.parents[joint] < 0 ? joints.count() : joints.parents[joint]) * Rows.FLOATS;
    float[] matrix = joints.matrices[joint];
    if (matrix == null) {
      Rows.compose(values, joint * Joints.VALUES, places, at);
      Rows.multiply(places, parent, places, at, places, at);
    } else {
      Rows.multiply(places, parent, matrix, 0, places, at);
    }
  }
}
