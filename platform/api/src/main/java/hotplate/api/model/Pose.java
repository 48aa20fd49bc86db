package hotplate.api.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * How a model stands: a stack of layers, each a clip at a time and a weight, laid over the model's
 * rest pose from first to last. It remembers nothing, so work it out from the game's state whenever
 * it is needed. Whatever takes a pose reads it at once, so one scratch pose serves every call.
 *
 * <pre>{@code
 * pose.clear().loop("Walk", seconds)
 *     .loop("Run", seconds).crossFade(0.3f)
 *     .once("Wave", sinceWave).from("Shoulder.R");
 * scene.model("game:assets/hero.glb", pose, place, Color.WHITE);
 * }</pre>
 *
 * <p>A layer that names a clip or a joint which the model lacks does nothing. A clip is found as
 * {@link Rig#clip} finds it. For one thread at a time.
 */
public final class Pose {
  /** The most layers that a pose can have. */
  public static final int MAX_LAYERS = 64;

  /** One clip's part in a pose. */
  static final class Layer {
    String clip = "";
    double seconds;
    boolean loops;
    float weight;
    boolean replaces;
    boolean orFirst;
    @Nullable String joint;
  }

  private final List<Layer> layers = new ArrayList<>();
  private int size;

  /** The rest pose. */
  public Pose() {}

  /** Takes all layers away. */
  public Pose clear() {
    size = 0;
    return this;
  }

  /**
   * Adds a layer that plays a clip over and over. It sets what the clip animates, and leaves the
   * rest as the layers before it have it.
   *
   * @param seconds since the clip started
   */
  public Pose loop(String clip, double seconds) {
    return add(clip, seconds, true);
  }

  /** Like {@link #loop}, but the clip holds its first frame before 0 and its last after its end. */
  public Pose once(String clip, double seconds) {
    return add(clip, seconds, false);
  }

  /** Mixes the last layer in, from 0 (not at all) to 1 (wholly). Other numbers are clamped. */
  public Pose weight(float weight) {
    if (Float.isNaN(weight)) {
      throw new IllegalArgumentException("a layer's weight is not a number");
    }
    last().weight = Math.max(0, Math.min(1, weight));
    return this;
  }

  /**
   * Fades from the layers before to the last one. Unlike {@link #weight}, it also fades what the
   * last clip does not animate back to rest, so that at 1 nothing of the others is left.
   */
  public Pose crossFade(float progress) {
    last().replaces = true;
    return weight(progress);
  }

  /** Confines the last layer to a joint and all that hangs from it. */
  public Pose from(String joint) {
    last().joint = requireNonNull(joint);
    return this;
  }

  /**
   * Has the last layer play the model's first clip, if any, where the model lacks the clip named:
   * for models that the game does not know, such as a pack's.
   */
  public Pose orFirstClip() {
    last().orFirst = true;
    return this;
  }

  /** The clip of each layer, from first to last. */
  public List<String> clips() {
    return layers.subList(0, size).stream().map(layer -> layer.clip).toList();
  }

  /** A pose with the same layers, to keep. */
  public Pose copy() {
    Pose copy = new Pose();
    for (Layer layer : layers.subList(0, size)) {
      copy.add(layer.clip, layer.seconds, layer.loops).weight(layer.weight);
      copy.last().replaces = layer.replaces;
      copy.last().orFirst = layer.orFirst;
      copy.last().joint = layer.joint;
    }
    return copy;
  }

  int size() {
    return size;
  }

  Layer layer(int index) {
    return layers.get(index);
  }

  private Pose add(String clip, double seconds, boolean loops) {
    requireNonNull(clip);
    if (!Double.isFinite(seconds)) {
      throw new IllegalArgumentException("the time of the clip " + clip + " is " + seconds);
    }
    if (size == MAX_LAYERS) {
      throw new IllegalStateException(
          "a pose has at most " + MAX_LAYERS + " layers; clear it before filling it again");
    }
    if (size == layers.size()) {
      layers.add(new Layer());
    }
    Layer layer = layers.get(size++);
    layer.clip = clip;
    layer.seconds = seconds;
    layer.loops = loops;
    layer.weight = 1;
    layer.replaces = false;
    layer.orFirst = false;
    layer.joint = null;
    return this;
  }

  private Layer last() {
    if (size == 0) {
      throw new IllegalStateException("the pose has no layer yet: call loop or once first");
    }
    return layers.get(size - 1);
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ", "Pose[", "]");
    for (Layer layer : layers.subList(0, size)) {
      String mask = layer.joint == null ? "" : " from " + layer.joint;
      text.add(layer.clip + " at " + layer.seconds + " s x " + layer.weight + mask);
    }
    return text.toString();
  }
}
