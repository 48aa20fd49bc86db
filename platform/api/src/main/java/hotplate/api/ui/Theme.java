package hotplate.api.ui;

import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import java.util.List;

/**
 * The colours of the widgets.
 *
 * @param panel behind a group of things
 * @param raised an item on a panel
 * @param muted secondary text
 * @param accent the focus, and whatever is filled or switched on
 * @param onAccent text on the accent
 * @param warning text that says what is wrong
 */
public record Theme(
    Color panel,
    Color raised,
    Color text,
    Color muted,
    Color accent,
    Color onAccent,
    Color warning) {

  /** Night blue with an amber accent. */
  public static final Theme DEFAULT =
      new Theme(
          new Color(0xf2161b29),
          Color.rgb(0x252c40),
          Color.rgb(0xf4f1ea),
          Color.rgb(0x9ea7bf),
          Color.rgb(0xffb347),
          Color.rgb(0x221505),
          Color.rgb(0xff8a7a));

  private static final List<Color> PLAYERS =
      List.of(Color.rgb(0xffb347), Color.rgb(0x5cc8ff), Color.rgb(0xff8ac4), Color.rgb(0x9be564));

  /** The colour of a player, counted from 0. Show their number with it. */
  public static Color playerColor(int player) {
    return PLAYERS.get(Math.floorMod(player, PLAYERS.size()));
  }

  /** This theme with another accent, which should be light. */
  public Theme withAccent(Color other) {
    return new Theme(panel, raised, text, muted, other, onAccent, warning);
  }

  /** For the name of a screen or dialog. */
  public TextStyle title() {
    return TextStyle.of(30, text).withBold();
  }

  /** For labels and sentences. */
  public TextStyle body() {
    return TextStyle.of(20, text);
  }

  /** For secondary text. */
  public TextStyle small() {
    return TextStyle.of(16, muted);
  }
}
