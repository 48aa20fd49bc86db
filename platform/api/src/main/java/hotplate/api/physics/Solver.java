package hotplate.api.physics;

import hotplate.api.scene.Scene;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3fc;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Does the work of one {@link World}, which is its only caller, on one thread at a time. The
 * physics bundle implements it. Its answers depend on nothing but the world's fields and the
 * content: whatever it keeps between calls is a cache. It is never closed.
 */
@ProviderType
public interface Solver {

  /** Moves the world on by one tick, by telling {@code step} what changed. */
  void step(Step step);

  /** See {@link World#ray(Vector3fc, Vector3fc, int)}. */
  Optional<Hit> ray(Vector3fc from, Vector3fc to, int mask);

  /** See {@link World#overlaps(Collider, Vector3fc, int)}. */
  List<Body> overlaps(Collider collider, Vector3fc position, int mask);

  /** See {@link World#drawDebug}. */
  void drawDebug(Scene scene, float alpha);
}
