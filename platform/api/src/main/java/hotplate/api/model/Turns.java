package hotplate.api.model;

import java.util.List;

/**
 * A clip's gentle rotation tracks that share their times, stored key by key. They are most of any
 * clip that was sampled frame by frame, and between such near keys a straight line is within 0.0001
 * radians of slerp.
 */
final class Turns {
  private final float[] times;

  /** Where each track's quaternion is among a pose's values. */
  private final int[] targets;

  /** Each is on the same side as the one before it, and the last key stands twice. */
  private final float[] keys;

  Turns(List<Track> tracks) {
    times = tracks.get(0).times;
    targets = tracks.stream().mapToInt(track -> track.channel.at()).toArray();
    int stride = 4 * targets.length;
    keys = new float[stride * (times.length + 1)];
    for (int i = 0; i < targets.length; i++) {
      Track track = tracks.get(i);
      float sign = 1;
      for (int key = 0; key < times.length; key++) {
        sign *= key > 0 ? Math.signum(track.cosine(key - 1)) : 1;
        for (int component = 0; component < 4; component++) {
          keys[key * stride + 4 * i + component] = sign * track.values[4 * key + component];
        }
      }
    }
    System.arraycopy(keys, keys.length - 2 * stride, keys, keys.length - stride, stride);
  }

  /** Mixes the rotations at a time into those of a pose's values that lie in a range. */
  void apply(float time, float weight, float[] pose, int from, int to) {
    int key = Track.keyAt(times, time);
    float share = Track.shareAt(times, key, time);
    float[] q = keys;
    int stride = 4 * targets.length;
    for (int i = 0; i < targets.length; i++) {
      int at = targets[i];
      if (at >= from && at < to) {
        int a = key * stride + 4 * i;
        int b = a + stride;
        Track.turn(
            q[a] + share * (q[b] - q[a]),
            q[a + 1] + share * (q[b + 1] - q[a + 1]),
            q[a + 2] + share * (q[b + 2] - q[a + 2]),
            q[a + 3] + share * (q[b + 3] - q[a + 3]),
            weight,
            pose,
            at);
      }
    }
  }
}
