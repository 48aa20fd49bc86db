package hotplate.codebread.extension;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * A system that another bundle adds to Code Bread, by registering it as a service. It is called on
 * the frame thread, after the game's own systems and in the order of the ids.
 *
 * <p>Keep no state in fields: what is given to {@link Aboard#remember} is saved, swapped and
 * replayed with the game.
 */
@ConsumerType
public interface ShipSystem {
  /** A name that never changes, such as the bundle's. Its memory is kept under it. */
  String id();

  /** Acts for one tick, a sixtieth of a second. If it throws, the game is paused. */
  void tick(Aboard ship);
}
