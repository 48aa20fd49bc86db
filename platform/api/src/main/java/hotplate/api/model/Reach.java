package hotplate.api.model;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;

/**
 * How far a rig's clips can stretch and move its joints, however they are mixed. With it, a skinned
 * mesh is culled by the place of one joint.
 */
final class Reach {
  /**
   * A ball that holds a skinned mesh in any pose.
   *
   * @param joint its centre; -1 for the model's origin
   * @param stretch the most that a morph's metre becomes
   */
  record Ball(int joint, float radius, float stretch) {}

  private final Joints joints;

  /** The most that a length in each joint's space grows on its way to the model's. */
  private final float[] stretches;

  /** The longest that the chain from the origin to each joint can be. */
  private final float[] chains;

  Reach(Joints joints, List<Clip> clips) {
    this.joints = joints;
    float[] most = new float[joints.rest.length];
    for (int i = 0; i < most.length; i++) {
      most[i] = Math.abs(joints.rest[i]);
    }
    clips.forEach(clip -> Stream.of(clip.tracks).forEach(track -> track.raise(most)));
    stretches = new float[joints.count()];
    chains = new float[joints.count()];
    for (int joint = 0; joint < joints.count(); joint++) {
      int at = joint * Joints.VALUES;
      int parent = joints.parents[joint];
      float[] matrix = joints.matrices[joint];
      float own =
          matrix != null
              ? stretch(matrix, 0)
              : Math.max(most[at + 7], Math.max(most[at + 8], most[at + 9]));
      float above = parent < 0 ? 1 : stretches[parent];
      stretches[joint] = above * own;
      chains[joint] =
          (parent < 0 ? 0 : chains[parent])
              + above * Vector3f.length(most[at], most[at + 1], most[at + 2]);
    }
  }

  Ball around(Primitive primitive, Skin skin) {
    float[] squares = new float[skin.jointCount()];
    Arrays.fill(squares, -1);
    FloatBuffer positions = primitive.mesh().positions();
    float[] rows = skin.inverseBinds;
    for (int i = 0; i < primitive.joints.length; i++) {
      if (primitive.weights[i] > 0) {
        int vertex = 3 * (i / Primitive.INFLUENCES);
        float square = 0;
        for (int at = primitive.joints[i] * Rows.FLOATS, end = at + Rows.FLOATS;
            at < end;
            at += 4) {
          float along =
              rows[at] * positions.get(vertex)
                  + rows[at + 1] * positions.get(vertex + 1)
                  + rows[at + 2] * positions.get(vertex + 2)
                  + rows[at + 3];
          square += along * along;
        }
        squares[primitive.joints[i]] = Math.max(squares[primitive.joints[i]], square);
      }
    }
    int[] used = IntStream.range(0, squares.length).filter(i -> squares[i] >= 0).toArray();
    int centre = used.length == 0 ? -1 : skin.joints[used[0]];
    for (int i : used) {
      while (centre >= 0 && (skin.joints[i] < centre || skin.joints[i] >= joints.ends[centre])) {
        centre = joints.parents[centre];
      }
    }
    float radius = 0;
    float stretch = 0;
    for (int i : used) {
      int joint = skin.joints[i];
      float chain = chains[joint] - (centre < 0 ? 0 : chains[centre]);
      radius = Math.max(radius, chain + stretches[joint] * (float) Math.sqrt(squares[i]));
      stretch = Math.max(stretch, stretches[joint] * stretch(rows, i * Rows.FLOATS));
    }
    return new Ball(centre, radius, stretch);
  }

  /** No less than the most that three rows stretch a length, and just that if they do not shear. */
  private static float stretch(float[] rows, int at) {
    float most = 0;
    for (int i = at; i < at + 3; i++) {
      float sum = 0;
      for (int j = at; j < at + 3; j++) {
        sum += Math.abs(rows[i] * rows[j] + rows[i + 4] * rows[j + 4] + rows[i + 8] * rows[j + 8]);
      }
      most = Math.max(most, sum);
    }
    return (float) Math.sqrt(most);
  }
}
