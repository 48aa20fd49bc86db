package hotplate.api.host;

import java.time.Instant;

/**
 * A save on disk.
 *
 * @param game its game's id
 * @param name the player's name for it, or {@link #AUTOSAVE}
 * @param caption where the player was
 * @param damage why it cannot be read, or empty if it is sound
 * @param previous whether this is the save that the newest of this name replaced; it is listed only
 *     when that one is damaged
 */
public record SaveInfo(
    String game, String name, String caption, Instant savedAt, String damage, boolean previous) {
  /** The name of the save that the host keeps up to date for each game. */
  public static final String AUTOSAVE = "autosave";
}
