package hotplate.api.physics;

import hotplate.api.content.Content;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The service that moves worlds. A game takes it as a {@code @Reference} and hands it to {@link
 * World#attach}. The physics bundle implements it; any thread may call it.
 */
@ProviderType
public interface Physics {

  /**
   * A solver for one world, for {@link World#attach} to call.
   *
   * @throws hotplate.api.problem.ProblemException if a collider's model is broken or missing
   */
  Solver open(World world, Content content);
}
