package hotplate.host.drive;

import java.util.Optional;

/** What the player has started: Hotplate, or a game that was exported under its own name. */
public final class Product {
  private Product() {}

  /** The id of the exported game; empty in Hotplate itself. */
  public static Optional<String> game() {
    return Optional.ofNullable(System.getProperty("hotplate.game"));
  }

  /** The program's name, for people. */
  public static String title() {
    return System.getProperty("hotplate.title", "Hotplate");
  }

  /** The word that starts it in a terminal. */
  public static String command() {
    return game().orElse("hotplate");
  }
}
