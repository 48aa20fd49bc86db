package hotplate.api.game;

import hotplate.api.scene.Scene;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * No longer called: a swap now restores, ticks and describes the game itself in its new bundle,
 * while the old one plays. A bundle may still implement this, and name the class in the manifest
 * header {@code Hotplate-Rehearsal}; both are ignored.
 */
@ConsumerType
public interface Rehearsal {
  /** Never called. */
  void rehearse(Snapshot recent, Scene scene);
}
