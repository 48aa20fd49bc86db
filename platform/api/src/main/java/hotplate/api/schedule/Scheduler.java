package hotplate.api.schedule;

import org.osgi.annotation.versioning.ProviderType;

/**
 * Opens timelines. The scheduler bundle implements it; call it on the frame thread. Each bundle
 * gets a scheduler of its own, whose timelines are closed when that bundle stops.
 */
@ProviderType
public interface Scheduler {

  /**
   * Opens an empty timeline, which the caller closes.
   *
   * @param nowTick the last tick that has been played: 0 in a new game, or the snapshot's tick
   */
  Timeline open(long nowTick);
}
