package hotplate.api.schedule;

import org.osgi.annotation.versioning.ProviderType;

/** An animation or action on a {@link Timeline}, which implements it. Frame thread only. */
@ProviderType
public interface Scheduled {

  /** Whether it has neither ended nor been cancelled. */
  boolean pending();

  /** Drops it, leaving its target as it is and releasing its lock. Does nothing once it is over. */
  void cancel();

  /**
   * Holds a lock from now until this entry ends or is cancelled; not at all if it is already over.
   *
   * @return this entry
   * @see Timeline#locked
   */
  Scheduled holding(String lock);
}
