package hotplate.menu;

import hotplate.api.input.Pointer;
import hotplate.api.ui.Focus;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** All of the menu's state: the open pages from the home page up, and the backdrop's motion. */
final class MenuState {
  private static final int FADE_START_TICK = 4;
  private static final int FADE_TICKS = 20;
  private static final int HOP_TICKS = 26;

  private List<OpenPage> places =
      new ArrayList<>(List.of(new OpenPage(OpenPage.Kind.HOME, "", new Focus())));
  private long tick;
  private boolean pointerSeen;
  private int hops;
  private int hopTicksLeft;

  List<OpenPage> places() {
    return Collections.unmodifiableList(places);
  }

  OpenPage top() {
    return places.get(places.size() - 1);
  }

  void open(OpenPage.Kind kind) {
    open(kind, "");
  }

  void open(OpenPage.Kind kind, String subject) {
    places.add(new OpenPage(kind, subject, new Focus()));
  }

  /** Turns the top page to another subject, with the focus where it is. */
  void turnTo(String subject) {
    places.set(places.size() - 1, new OpenPage(top().kind(), subject, top().focus()));
  }

  /** The home page never closes. */
  void close() {
    closeFrom(places.size() - 1);
  }

  void closeFrom(int depth) {
    places = new ArrayList<>(places.subList(0, Math.max(1, depth)));
  }

  /**
   * The pointer, or none in the tick that first finds it: a window that opens under a resting mouse
   * reports a move, which must not take the focus from the first game.
   */
  Pointer settle(Pointer pointer) {
    boolean first = !pointerSeen;
    pointerSeen |= pointer.x() >= 0;
    return first && pointer.pressed().isEmpty() && pointer.wheel() == 0 ? Pointer.NONE : pointer;
  }

  long tick() {
    return tick;
  }

  void advance() {
    tick++;
    hopTicksLeft = Math.max(0, hopTicksLeft - 1);
  }

  /** Tosses the blocks in the backdrop's pan, unless they are in the air. */
  void hop() {
    if (hopTicksLeft == 0) {
      hops++;
      hopTicksLeft = HOP_TICKS;
    }
  }

  /** How many hops there have been, the one under way as a fraction. */
  float hops(float alpha) {
    return hops - Math.max(0, hopTicksLeft - alpha) / HOP_TICKS;
  }

  /** From 0 to 1. The words come first, so that the first frame waits for no mesh. */
  float backdropOpacity() {
    return Math.max(0, Math.min(1, (float) (tick - FADE_START_TICK) / FADE_TICKS));
  }

  boolean atRest() {
    return hopTicksLeft == 0 && backdropOpacity() == 1;
  }
}
