package hotplate.api.model;

import java.util.stream.IntStream;

/**
 * The keys of one channel in one clip. The arithmetic here is plain IEEE, with no call of a
 * function that processors round differently.
 */
final class Track {
  /** How the values between two keys are found. */
  enum Interpolation {
    STEP,
    LINEAR,
    /** Each key has a tangent in, a value and a tangent out. */
    CUBICSPLINE
  }

  /**
   * What a track moves: a joint's translation, rotation, scale or morph weights.
   *
   * @param at where its numbers start among a pose's values
   * @param width how many numbers it has
   */
  record Channel(int joint, int at, int width, boolean rotation) {}

  /** The cosine between two rotations that are 16 degrees apart. */
  private static final float NEAR = 0.99f;

  final Channel channel;
  final float[] times;
  final float[] values;
  private final Interpolation interpolation;
  private final int width;
  private final boolean rotation;

  Track(Channel channel, Interpolation interpolation, float[] times, float[] values) {
    this.channel = channel;
    this.interpolation = interpolation;
    this.times = times;
    this.values = values;
    width = channel.width;
    rotation = channel.rotation;
  }

  /** The last key at or before a time, or else the first. */
  static int keyAt(float[] times, float time) {
    int last = times.length - 1;
    if (time >= times[last]) {
      return last;
    }
    if (time <= times[0]) {
      return 0;
    }
    // Most clips are sampled evenly.
    int guess = Math.min(last - 1, (int) (last * (time - times[0]) / (times[last] - times[0])));
    if (times[guess] <= time && time < times[guess + 1]) {
      return guess;
    }
    int low = 0;
    int high = last;
    while (high - low > 1) {
      int middle = (low + high) >>> 1;
      if (times[middle] <= time) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** How far a time is from its key to the next: 0 where there is no next. */
  static float shareAt(float[] times, int key, float time) {
    return key + 1 < times.length && time > times[key]
        ? (time - times[key]) / (times[key + 1] - times[key])
        : 0;
  }

  /** Whether every key is what {@code pose} has for this channel, but for rounding. */
  boolean holds(float[] pose) {
    boolean cubic = interpolation == Interpolation.CUBICSPLINE;
    for (int i = 0; i < values.length; i++) {
      float held = cubic && i / width % 3 != 1 ? 0 : pose[channel.at + i % width];
      if (Math.abs(values[i] - held) > 1e-6f * Math.max(1, Math.abs(held))) {
        return false;
      }
    }
    return true;
  }

  /** Mixes the value at a time into a pose's values. */
  void apply(int key, float share, float weight, float[] pose) {
    int at = channel.at;
    if (interpolation == Interpolation.CUBICSPLINE) {
      applySpline(key, share, weight, pose);
    } else if (interpolation == Interpolation.STEP || share == 0) {
      mix(channel, values, key * width, weight, pose);
    } else if (rotation) {
      slerp(key, share, weight, pose, at);
    } else {
      for (int i = 0, from = key * width; i < width; i++, from++) {
        float value = values[from] + share * (values[from + width] - values[from]);
        pose[at + i] = mix(pose[at + i], value, weight);
      }
    }
  }

  /** Mixes a channel's numbers, which stand in {@code source} at {@code from}, into a pose's. */
  static void mix(Channel channel, float[] source, int from, float weight, float[] pose) {
    int at = channel.at;
    if (channel.rotation) {
      turn(source[from], source[from + 1], source[from + 2], source[from + 3], weight, pose, at);
    } else {
      for (int i = 0; i < channel.width; i++) {
        pose[at + i] = mix(pose[at + i], source[from + i], weight);
      }
    }
  }

  private static float mix(float old, float value, float weight) {
    return weight == 1 ? value : old + weight * (value - old);
  }

  /** Of a rotation's key and the next. */
  float cosine(int key) {
    float[] q = values;
    int at = 4 * key;
    return q[at] * q[at + 4]
        + q[at + 1] * q[at + 5]
        + q[at + 2] * q[at + 6]
        + q[at + 3] * q[at + 7];
  }

  /** Whether it is one for {@link Turns}. */
  boolean turnsGently() {
    return rotation
        && interpolation == Interpolation.LINEAR
        && IntStream.range(0, times.length - 1).allMatch(key -> Math.abs(cosine(key)) > NEAR);
  }

  /** Raises each of this channel's numbers to the greatest size that the track gives it. */
  void raise(float[] most) {
    boolean cubic = interpolation == Interpolation.CUBICSPLINE;
    for (int key = 0; key < times.length; key++) {
      for (int i = 0; i < width; i++) {
        int at = (cubic ? 3 * key + 1 : key) * width + i;
        float size = Math.abs(values[at]);
        if (cubic) {
          // A spline stays between its keys and the points a third of the way along their tangents.
          float before = (times[key] - times[Math.max(0, key - 1)]) / 3;
          float after = (times[Math.min(times.length - 1, key + 1)] - times[key]) / 3;
          size +=
              Math.max(Math.abs(before * values[at - width]), Math.abs(after * values[at + width]));
        }
        most[channel.at + i] = Math.max(most[channel.at + i], size);
      }
    }
  }

  private void slerp(int key, float share, float weight, float[] pose, int at) {
    float[] q = values;
    int from = 4 * key;
    float cosine = cosine(key);
    float first = sineRatio(1 - share, Math.abs(cosine));
    float second = Math.copySign(sineRatio(share, Math.abs(cosine)), cosine);
    turn(
        first * q[from] + second * q[from + 4],
        first * q[from + 1] + second * q[from + 5],
        first * q[from + 2] + second * q[from + 6],
        first * q[from + 3] + second * q[from + 7],
        weight,
        pose,
        at);
  }

  /** sin(t a) / sin(a), as a power series in cos(a) - 1. Each term is under half the one before. */
  private static float sineRatio(float t, float cosine) {
    float x = cosine - 1;
    float squared = t * t;
    float term = t;
    float sum = t;
    for (int i = 1; Math.abs(term) > 1e-7f; i++) {
      term *= x * (squared - i * i) / (i * (2 * i + 1));
      sum += term;
    }
    return sum;
  }

  private void applySpline(int key, float share, float weight, float[] pose) {
    int at = channel.at;
    if (rotation) {
      float x = spline(key, share, 0);
      float y = spline(key, share, 1);
      float z = spline(key, share, 2);
      float w = spline(key, share, 3);
      float length = (float) Math.sqrt(x * x + y * y + z * z + w * w);
      if (length > 0 && length < Float.POSITIVE_INFINITY) {
        turn(x / length, y / length, z / length, w / length, weight, pose, at);
      }
    } else {
      for (int i = 0; i < width; i++) {
        pose[at + i] = mix(pose[at + i], spline(key, share, i), weight);
      }
    }
  }

  private float spline(int key, float t, int component) {
    int value = (3 * key + 1) * width + component;
    if (t == 0) {
      return values[value];
    }
    float rest = 1 - t;
    float span = times[key + 1] - times[key];
    return rest * rest * ((1 + 2 * t) * values[value] + t * span * values[value + width])
        + t
            * t
            * ((3 - 2 * t) * values[value + 3 * width] - rest * span * values[value + 2 * width]);
  }

  /** Mixes a unit quaternion into another, the short way round. The mix is shorter than 1. */
  static void turn(float x, float y, float z, float w, float weight, float[] pose, int at) {
    if (weight != 1) {
      float dot = x * pose[at] + y * pose[at + 1] + z * pose[at + 2] + w * pose[at + 3];
      float kept = 1 - weight;
      float taken = dot < 0 ? -weight : weight;
      x = kept * pose[at] + taken * x;
      y = kept * pose[at + 1] + taken * y;
      z = kept * pose[at + 2] + taken * z;
      w = kept * pose[at + 3] + taken * w;
    }
    pose[at] = x;
    pose[at + 1] = y;
    pose[at + 2] = z;
    pose[at + 3] = w;
  }
}
