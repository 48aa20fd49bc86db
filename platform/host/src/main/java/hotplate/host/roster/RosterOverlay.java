package hotplate.host.roster;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.online.Participant;
import hotplate.api.online.Status;
import hotplate.api.words.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The list of a session's participants, their "over here" markers and the session's messages, drawn
 * over the game. Make one for each session. It belongs to the frame thread.
 */
public final class RosterOverlay {
  private static final double HINT_SECONDS = 10;
  private static final double MARKER_SECONDS = 3;
  private static final double FADE_SECONDS = 0.5;

  /** A frame that took longer, as one that loads a game does, counts as this long. */
  private static final double LONGEST_FRAME_SECONDS = 1;

  private static final float RING_RADIUS = 26;
  private static final Color RING = Color.rgb(0xffd45e);

  /** Each participant's latest marker, by id. */
  private final Map<Integer, Marker> markers = new LinkedHashMap<>();

  private final Words words;
  private double nowSeconds;
  private double hintSecondsLeft = HINT_SECONDS;

  private record Marker(String name, float x, float y, double endSeconds) {
    boolean hasPlace() {
      return x >= 0 && x <= 1 && y >= 0 && y <= 1;
    }
  }

  public RosterOverlay(Words words) {
    this.words = words;
  }

  /**
   * Shows for a few seconds that someone pressed "over here".
   *
   * @param x their pointer from 0 to 1 across the screen, or negative if they have none
   * @param y likewise, from the top
   */
  public void mark(Participant who, float x, float y) {
    markers.put(who.id(), new Marker(who.name(), x, y, nowSeconds + MARKER_SECONDS));
  }

  /**
   * Draws one frame: nothing unless the status is {@code InSession} or {@code Joining}.
   *
   * @param menuKey the name of the key or button that opens the session's menu
   * @param markerKey the name of the one for "over here"; empty if there is none
   * @param elapsedSeconds since the last frame
   */
  public void draw(
      Canvas canvas, Status status, String menuKey, String markerKey, double elapsedSeconds) {
    double step = Math.min(elapsedSeconds, LONGEST_FRAME_SECONDS);
    nowSeconds += step;
    markers.values().removeIf(marker -> marker.endSeconds() <= nowSeconds);
    var column = new CardColumn(canvas, words);
    if (status instanceof Status.Joining joining) {
      column.progress(words.trFormatted(joining.step()), joining.progress());
    } else if (status instanceof Status.InSession session) {
      hintSecondsLeft -= step;
      markers.values().stream().filter(Marker::hasPlace).forEach(marker -> ring(canvas, marker));
      messages(column, session, menuKey);
      column.participants(session.participants(), markers.keySet());
      for (Marker marker : markers.values()) {
        column.named(
            marker.name(),
            name -> words.tr("{0}: over here!", name),
            CardColumn.NEWS,
            opacity(marker));
      }
      if (hintSecondsLeft > 0) {
        // In brackets, since a key's name may be a full stop.
        String hint =
            "["
                + menuKey
                + "] "
                + words.tr("Online menu")
                + (markerKey.isEmpty() ? "" : "\n[" + markerKey + "] " + words.tr("Over here"));
        column.sentences(hint, CardColumn.MUTED, fade(hintSecondsLeft));
      }
    }
  }

  /** These come first, so that a long list on a small screen cannot push them off it. */
  private void messages(CardColumn column, Status.InSession session, String menuKey) {
    List<Participant> asking = session.asking();
    if (session.hosting() && !asking.isEmpty()) {
      column.named(
          asking.get(0).name(),
          name ->
              asking.size() == 1
                  ? words.tr("{0} asks to join: {1}", name, menuKey)
                  : words.tr("{0} and {1} more ask to join: {2}", name, asking.size() - 1, menuKey),
          CardColumn.NEWS,
          1);
    }
    if (!session.trouble().isEmpty()) {
      column.sentences(words.trFormatted(session.trouble()), CardColumn.WARNING, 1);
    }
  }

  private void ring(Canvas canvas, Marker marker) {
    float x = marker.x() * canvas.width();
    float y = marker.y() * canvas.height();
    float opacity = opacity(marker);
    // It closes in on the place at first, which draws the eye there.
    float opening = 1 - fade(MARKER_SECONDS - (marker.endSeconds() - nowSeconds));
    float radius = RING_RADIUS * (1 + 1.5f * opening * opening);
    canvas.ring(x, y, radius + 2, 10, 1, CardColumn.GROUND.withAlpha(opacity));
    canvas.ring(x, y, radius, 6, 1, RING.withAlpha(opacity));
    float below = y + RING_RADIUS + 18;
    CardColumn.label(
        canvas, marker.name(), x, below < canvas.height() - 10 ? below : 2 * y - below, opacity);
  }

  private float opacity(Marker marker) {
    return fade(marker.endSeconds() - nowSeconds);
  }

  private static float fade(double seconds) {
    return (float) Math.min(1, seconds / FADE_SECONDS);
  }
}
