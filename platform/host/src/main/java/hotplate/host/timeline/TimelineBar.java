package hotplate.host.timeline;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.game.Game;
import hotplate.api.ui.Painter;
import hotplate.api.ui.Theme;
import hotplate.api.words.Words;
import hotplate.host.time.Marks;
import hotplate.host.time.Playhead;
import hotplate.host.time.TimeControl;
import hotplate.host.time.Times;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws the timeline along the bottom of the picture: whole, or as a thin strip. */
final class TimelineBar {
  /** Every hit area of the timeline and the inspector begins so. */
  static final String AREA = "timeline:";

  static final String TRACK = AREA + "track";
  static final float HEIGHT = 122;

  private static final float MARGIN = 20;
  private static final float BUTTON = 32;
  private static final float STRIP = 5;
  private static final float SNAP = 6;
  private static final long SHORTEST_TICKS = Game.TICKS_PER_SECOND;
  private static final int[] RULER_SECONDS = {
    1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 14_400
  };

  private final TimeControl time;
  private final Playhead playhead;
  private final Words words;
  private float width = 1280;

  /** The ticks that the track shows after zooming in; 0 for all. */
  private long zoomedTicks;

  private long leftTick;
  private long shownTicks = SHORTEST_TICKS;

  /**
   * What is shown besides the game's time.
   *
   * @param hovered the hit area under the pointer
   * @param pointerX from 0 to 1
   * @param selection the ends that have been marked for a loop
   */
  record State(String hovered, float pointerX, List<Long> selection, boolean inspecting) {}

  TimelineBar(TimeControl time, Words words) {
    this.words = words;
    this.time = time;
    playhead = time.playhead();
  }

  /** The tick under a pointer, or that of a mark close by. */
  long tickAt(float pointerX, boolean snapping) {
    long tick =
        leftTick + Math.round((pointerX * width - MARGIN) / (width - 2 * MARGIN) * shownTicks);
    long snapped = snapping ? markAt(pointerX).map(Marks.Mark::tick).orElse(tick) : tick;
    return Math.max(playhead.firstTick(), Math.min(playhead.endTick(), snapped));
  }

  private Optional<Marks.Mark> markAt(float pointerX) {
    return time.marks().all().stream()
        .filter(mark -> Math.abs(x(mark.tick()) - pointerX * width) <= SNAP)
        .max(
            Comparator.comparing(Marks.Mark::kind)
                .thenComparing(mark -> -Math.abs(x(mark.tick()) - pointerX * width)));
  }

  /** Zooms about the pointer. */
  void zoom(float notches, float pointerX) {
    long anchor = tickAt(pointerX, false);
    long ticks = Math.max(SHORTEST_TICKS, Math.round(shownTicks * Math.pow(0.7, notches)));
    leftTick = anchor - (anchor - leftTick) * ticks / shownTicks;
    shownTicks = ticks;
    zoomedTicks = ticks >= playhead.endTick() - playhead.firstTick() ? 0 : ticks;
  }

  /** Scrolls a zoomed track until it shows the present. */
  void reveal() {
    long tick = playhead.tick();
    if (tick < leftTick || tick > leftTick + shownTicks) {
      leftTick = tick - shownTicks / 2;
    }
  }

  private void layOut(Canvas canvas) {
    width = canvas.width();
    long all = Math.max(SHORTEST_TICKS, playhead.endTick() - playhead.firstTick());
    shownTicks = zoomedTicks == 0 ? all : Math.min(all, zoomedTicks);
    leftTick =
        Math.max(playhead.firstTick(), Math.min(playhead.firstTick() + all - shownTicks, leftTick));
  }

  private float x(long tick) {
    return MARGIN
        + (width - 2 * MARGIN)
            * Math.max(-0.01f, Math.min(1.01f, (float) (tick - leftTick) / shownTicks));
  }

  void drawStrip(Canvas canvas) {
    zoomedTicks = 0;
    layOut(canvas);
    float top = canvas.height() - STRIP;
    canvas.hitArea(AREA + "strip", 0, top - STRIP, width, 2 * STRIP);
    canvas.panel(0, top, width, STRIP, 0, Palette.GROUND);
    canvas.panel(
        MARGIN,
        top + 1,
        x(playhead.tick()) - MARGIN,
        STRIP - 2,
        1,
        Palette.ACCENT.withAlpha(0.55f));
    for (Marks.Mark mark : time.marks().all()) {
      canvas.panel(x(mark.tick()) - 1.5f, top, 3, STRIP, 0, color(mark.kind()));
    }
    if (playhead.playback().isEmpty()) {
      String speed = time.speed() == 1 ? "" : speed() + "   ";
      canvas.text(
          speed + words.tr("F6 timeline"),
          width - MARGIN,
          top - 11,
          Palette.TEXT.withSize(13).withHalo(Palette.GROUND).withAlign(TextStyle.Align.RIGHT));
    }
  }

  void draw(Canvas canvas, State state) {
    layOut(canvas);
    float top = canvas.height() - HEIGHT;
    canvas.panel(0, top, width, HEIGHT, 0, Palette.GROUND);
    canvas.hitArea(AREA, 0, top, width, HEIGHT);
    drawButtons(canvas, state, top + 10);
    drawTrack(canvas, state, top + 66);
    String help = help(state);
    boolean compares = help.isEmpty() && !time.comparison().isEmpty();
    String line = compares ? time.comparison() : help.isEmpty() ? usualHelp() : help;
    TextStyle style =
        Palette.TEXT.withSize(14).withColor(compares ? Palette.CHANGED : Palette.FAINT);
    new Painter(canvas, Theme.DEFAULT)
        .line(line, MARGIN, top + HEIGHT - 15, width - 2 * MARGIN, style);
  }

  private String usualHelp() {
    return time.loop().isPresent() && playhead.playback().isEmpty()
        ? words.tr(
            "Edit and save: the same input plays on the new code, and the old run is a ghost.")
        : words.tr(
            "Drag to scrub, and turn the wheel to zoom.   Space plays   Left and Right move a tick   − and = set the speed");
  }

  private String help(State state) {
    if (state.hovered().equals(TRACK)) {
      return markAt(state.pointerX())
          .map(mark -> Times.clock(mark.tick()) + "   " + mark.text())
          .orElse("");
    }
    return Stream.of(Button.values())
        .filter(button -> button.area().equals(state.hovered()))
        .map(button -> words.tr(button.help))
        .findFirst()
        .orElse("");
  }

  private String speed() {
    return (time.speed() >= 1
            ? String.valueOf(Math.round(time.speed()))
            : "1/" + Math.round(1 / time.speed()))
        + "×";
  }

  private void drawButtons(Canvas canvas, State state, float y) {
    float x = MARGIN;
    for (Button button : List.of(Button.START, Button.BACK, Button.PLAY, Button.STEP, Button.END)) {
      drawButton(canvas, state, button, x, y, BUTTON + 4, false);
      drawIcon(canvas, button, x + BUTTON / 2 + 2, y + BUTTON / 2);
      x += BUTTON + 8;
    }
    float middle = y + BUTTON / 2;
    TextStyle centred = Palette.TEXT.withAlign(TextStyle.Align.CENTER);
    x += 12;
    drawButton(canvas, state, Button.SLOWER, x, y, BUTTON, false);
    canvas.text("−", x + BUTTON / 2, middle, centred);
    canvas.text(speed(), x + BUTTON + 27, middle, centred);
    x += BUTTON + 54;
    drawButton(canvas, state, Button.FASTER, x, y, BUTTON, false);
    canvas.text("+", x + BUTTON / 2, middle, centred);
    x += BUTTON + 20;
    canvas.text(Times.clock(playhead.tick()), x, middle, Palette.TEXT.withSize(20).withBold());
    canvas.text(
        words.tr("of {0}   tick {1}", Times.clock(playhead.endTick()), playhead.tick()),
        x + 100,
        middle,
        Palette.TEXT.withColor(Palette.FAINT));

    boolean watching = playhead.playback().isPresent();
    x = width - MARGIN;
    for (Button button :
        watching
            ? List.of(Button.LEAVE, Button.INSPECT, Button.LOOP)
            : List.of(Button.GO_ON, Button.RECORD, Button.INSPECT, Button.LOOP)) {
      String label =
          switch (button) {
            case LEAVE -> words.tr("Leave");
            case GO_ON ->
                time.mode() == TimeControl.Mode.LIVE
                    ? words.tr("Pause")
                    : words.tr("Play from here");
            case RECORD -> words.tr("Record");
            case INSPECT -> words.tr("Inspect");
            default -> words.tr("Loop");
          };
      float wide =
          Math.max(button == Button.GO_ON ? 132 : 80, canvas.textWidth(label, centred) + 20);
      boolean on =
          button == Button.LOOP
              ? time.loop().isPresent()
              : button == Button.INSPECT && state.inspecting();
      x -= wide;
      drawButton(canvas, state, button, x, y, wide, on);
      canvas.text(
          label,
          x + wide / 2,
          middle,
          on ? centred.withBold().withColor(Palette.GROUND.withAlpha(1)) : centred);
      x -= 6;
    }
  }

  private static void drawButton(
      Canvas canvas, State state, Button button, float x, float y, float wide, boolean on) {
    Color lit = button == Button.LOOP ? Palette.LOOP : Palette.ACCENT;
    canvas.panel(
        x,
        y,
        wide,
        BUTTON,
        7,
        on ? lit : state.hovered().equals(button.area()) ? Palette.HOVERED : Palette.RAISED);
    canvas.hitArea(button.area(), x, y, wide, BUTTON);
  }

  private void drawIcon(Canvas canvas, Button button, float x, float y) {
    float side = button == Button.START || button == Button.BACK ? -1 : 1;
    if (button == Button.PLAY && time.mode() != TimeControl.Mode.PAUSED) {
      canvas.panel(x - 6, y - 7, 4, 14, 1, Palette.INK);
      canvas.panel(x + 2, y - 7, 4, 14, 1, Palette.INK);
    } else if (button == Button.PLAY) {
      canvas.polygon(Palette.INK, x - 5, y - 8, x + 8, y, x - 5, y + 8);
    } else {
      // The bar is ahead of the arrow for an end, and behind it for a step.
      boolean toEnd = button == Button.START || button == Button.END;
      float base = x + side * (toEnd ? -6 : -2);
      canvas.polygon(Palette.INK, base, y - 6, base + side * 9, y, base, y + 6);
      canvas.panel(x + side * (toEnd ? 5.5f : -5.5f) - 1.25f, y - 6, 2.5f, 12, 1, Palette.INK);
    }
  }

  private void drawTrack(Canvas canvas, State state, float y) {
    canvas.hitArea(TRACK, 0, y - 20, width, 44);
    span(canvas, playhead.firstTick(), playhead.endTick(), y, 3, Palette.HOVERED);
    span(
        canvas,
        playhead.firstTick(),
        playhead.playback().isPresent() ? playhead.endTick() : playhead.knownTick(),
        y,
        8,
        Palette.HOVERED);
    span(canvas, playhead.firstTick(), playhead.tick(), y, 8, Palette.ACCENT);
    drawRuler(canvas, y);
    List<Long> ends =
        time.loop().map(loop -> List.of(loop.fromTick(), loop.toTick())).orElse(state.selection());
    if (!ends.isEmpty()) {
      span(
          canvas,
          Collections.min(ends),
          Collections.max(ends),
          y,
          20,
          Palette.LOOP.withAlpha(0.3f));
      ends.forEach(end -> canvas.panel(x(end) - 1, y - 10, 2, 20, 1, Palette.LOOP));
    }
    for (Marks.Mark mark : time.marks().all()) {
      if (mark.tick() >= leftTick && mark.tick() <= leftTick + shownTicks) {
        drawMark(canvas, mark.kind(), x(mark.tick()), y - 13);
      }
    }
    float now = x(playhead.tick());
    canvas.panel(now - 8, y - 8, 16, 16, 8, Palette.GROUND);
    canvas.panel(now - 6.5f, y - 6.5f, 13, 13, 6.5f, Palette.INK);
  }

  private void span(Canvas canvas, long from, long to, float y, float thickness, Color color) {
    if (to > from) {
      canvas.panel(
          x(from),
          y - thickness / 2,
          x(to) - x(from),
          thickness,
          Math.min(4, thickness / 2),
          color);
    }
  }

  private void drawRuler(Canvas canvas, float y) {
    long every =
        Game.TICKS_PER_SECOND
            * (long)
                IntStream.of(RULER_SECONDS)
                    .filter(seconds -> seconds * 14L * Game.TICKS_PER_SECOND >= shownTicks)
                    .findFirst()
                    .orElse(86_400);
    TextStyle style =
        Palette.TEXT.withSize(11).withColor(Palette.FAINT).withAlign(TextStyle.Align.CENTER);
    for (long tick = (leftTick + every - 1) / every * every;
        tick <= leftTick + shownTicks;
        tick += every) {
      canvas.panel(x(tick) - 0.5f, y + 5, 1, 4, 0, Palette.FAINT);
      canvas.text(Times.clock(tick).replace(".00", ""), x(tick), y + 17, style);
    }
  }

  /** Each kind has a shape as well as a colour. */
  private static void drawMark(Canvas canvas, Marks.Kind kind, float x, float y) {
    Color color = color(kind);
    switch (kind) {
      case SWAP -> canvas.polygon(color, x, y - 6, x + 6, y, x, y + 6, x - 6, y);
      case EDIT -> canvas.outline(x - 4.5f, y - 4.5f, 9, 9, 1, 2, color);
      case CHANGE -> canvas.panel(x - 3, y - 2, 6, 6, 3, color);
      case SLOW_FRAME -> canvas.panel(x - 1, y - 2, 2, 8, 0, color);
      case DIFFERENCE -> canvas.polygon(color, x - 6, y - 5, x + 6, y - 5, x, y + 6);
      case CRASH -> {
        canvas.line(x - 5, y - 5, x + 5, y + 5, 3, color);
        canvas.line(x - 5, y + 5, x + 5, y - 5, 3, color);
      }
    }
  }

  private static Color color(Marks.Kind kind) {
    return switch (kind) {
      case SWAP, EDIT -> Palette.SWAP;
      case CHANGE, DIFFERENCE -> Palette.CHANGED;
      case SLOW_FRAME -> Palette.FAINT;
      case CRASH -> Palette.CRASH;
    };
  }
}
