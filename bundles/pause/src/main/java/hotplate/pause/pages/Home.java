package hotplate.pause.pages;

import hotplate.api.audio.Music;
import hotplate.api.scene.Scene;
import hotplate.api.ui.Focus;
import hotplate.api.ui.Item;
import java.util.Optional;

/** The main menu's own pages and looks, under the pages that it shares with the pause menu. */
public interface Home {
  /** That of a menu that has no home page. */
  Home NONE = new Home() {};

  /** Its page of this kind, if it has one. */
  default Optional<Page> page(OpenPage place) {
    return Optional.empty();
  }

  /** The game that an item of the home page stands for, or empty. */
  default String gameOf(Item item) {
    return "";
  }

  /** The game whose picture goes with an item of the home page, or empty. */
  default String pictured(Item item) {
    return "";
  }

  /** Looks at the saves and replays on disk again. */
  default void readAgain() {}

  /** What plays under every page. */
  default Optional<Music> music() {
    return Optional.empty();
  }

  /**
   * Draws the home page over its backdrop, and returns its left edge.
   *
   * @param sideFocus the focus in the page beside it, if that is where the player is
   */
  default float draw(
      Scene scene, float alpha, Page page, Optional<Page> beside, Optional<Focus> sideFocus) {
    return 0;
  }
}
