package hotplate.net;

/**
 * What the local network is told about a hosted game. The texts are made safe to show: control
 * characters are dropped, and the rest is cut to {@link #MAX_TEXT_LENGTH} characters.
 *
 * @param title the game's title
 * @param hostName the name of the person who hosts
 * @param players how many people are playing, from 0 to {@link #MAX_PLAYERS}
 */
public record Announcement(String title, String hostName, int players) {
  public static final int MAX_TEXT_LENGTH = 48;
  public static final int MAX_PLAYERS = 99;

  public Announcement {
    title = printable(title);
    hostName = printable(hostName);
    if (players < 0 || players > MAX_PLAYERS) {
      throw new IllegalArgumentException(
          "players is " + players + ", and must be from 0 to " + MAX_PLAYERS);
    }
  }

  private static String printable(String text) {
    var kept = new StringBuilder();
    text.codePoints().filter(Printable::test).limit(MAX_TEXT_LENGTH).forEach(kept::appendCodePoint);
    return kept.toString().strip();
  }
}
