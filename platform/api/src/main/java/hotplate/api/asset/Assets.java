package hotplate.api.asset;

import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The cache of models and images, keyed by content id ({@code pack:assets/oven.glb}). The assets
 * bundle implements it; call it on the frame thread.
 *
 * <p>Asking is what keeps an asset: a renderer asks for each id in every frame that shows it, which
 * is one map look-up, and calls {@link #endFrame} once a frame. A broken or missing file never
 * throws. It gives a magenta chequered placeholder, and is named once in the log.
 */
@ProviderType
public interface Assets {

  /** How many frames an asset stays after it was last asked for. */
  int KEPT_FRAMES = 600;

  /** A {@code .gltf} or {@code .glb} file: the same object until it is edited or freed. */
  Model model(String id);

  /** A PNG or JPEG file: the same object until it is edited or freed. */
  Image image(String id);

  /** The platform's typeface, read on first use. */
  Font font(Font.Weight weight);

  /** A TTF or OTF file. An empty id, or a broken or missing file, gives the platform's typeface. */
  default Font font(String id, Font.Weight weight) {
    return font(weight);
  }

  /**
   * Frees what has not been asked for in {@link #KEPT_FRAMES} frames, and what was edited, so that
   * the next request reads it anew.
   *
   * @param freed is told of each mesh and image that no request will return again, so that its copy
   *     on the device can go once the frames in flight are done
   */
  void endFrame(Consumer<? super Asset> freed);
}
