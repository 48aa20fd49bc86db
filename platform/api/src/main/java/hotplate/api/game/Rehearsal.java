package hotplate.api.game;

import hotplate.api.scene.Scene;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Work that a game's new version does while the old one still plays, to shorten the pause of the
 * swap. The game implements it. Name the class, which needs a public constructor with no
 * parameters, in the manifest header {@code Hotplate-Rehearsal}.
 */
@ConsumerType
public interface Rehearsal {
  /**
   * Does as much as it can of restoring and describing the game, so that Java links that code and
   * caches are filled. It is called once, on any thread, before the bundle starts; so it has no
   * services, and must change nothing outside its bundle. If it throws, the swap goes ahead.
   *
   * @param recent the running game, as it was a few seconds ago
   * @param scene takes any number of frames, and draws nothing
   */
  void rehearse(Snapshot recent, Scene scene);
}
