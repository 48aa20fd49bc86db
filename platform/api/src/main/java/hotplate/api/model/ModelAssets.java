package hotplate.api.model;

import org.osgi.annotation.versioning.ProviderType;

/**
 * What an {@link hotplate.api.asset.Assets} service also implements when it reads all of glTF. The
 * same rules hold: ask in every frame, on the frame thread, and a broken file never throws.
 */
@ProviderType
public interface ModelAssets {
  /** A {@code .gltf} or {@code .glb} file: the same object until it is edited or freed. */
  ModelData modelData(String id);

  /**
   * A Radiance {@code .hdr}, PNG or JPEG file, as light from all round: the same object until it is
   * edited or freed.
   */
  Panorama panorama(String id);
}
