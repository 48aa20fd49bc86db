package hotplate.desktop.input;

import hotplate.api.input.Pointer;
import hotplate.api.input.Pointer.Button;
import java.util.EnumSet;
import java.util.Set;

/** Gathers what the mouse does between two ticks. */
final class Mouse {
  private record Place(float x, float y, float aspect) {}

  private static final Place OUTSIDE =
      new Place(Pointer.NONE.x(), Pointer.NONE.y(), Pointer.NONE.aspect());

  private final Set<Button> held = EnumSet.noneOf(Button.class);
  private final Set<Button> pressed = EnumSet.noneOf(Button.class);
  private Place now = OUTSIDE;
  private Place pressedAt = OUTSIDE;
  private Place reported = OUTSIDE;
  private float wheel;

  void move(double x, double y, int width, int height) {
    boolean hasArea = width > 0 && height > 0;
    now =
        hasArea
            ? new Place((float) (x / width), (float) (y / height), (float) width / height)
            : OUTSIDE;
  }

  void leave() {
    now = OUTSIDE;
  }

  /** A captured mouse points at nothing, in a picture of the same shape. */
  void capture() {
    now = new Place(OUTSIDE.x, OUTSIDE.y, now.aspect);
    held.clear();
  }

  void press(Button button) {
    if (pressed.isEmpty()) {
      pressedAt = now;
    }
    pressed.add(button);
    held.add(button);
  }

  void release(Button button) {
    held.remove(button);
  }

  void releaseAll() {
    held.clear();
  }

  void turn(double notches) {
    wheel += (float) notches;
  }

  void forget() {
    held.clear();
    pressed.clear();
    wheel = 0;
  }

  /** A click is reported where it fell, even if the mouse has moved on since. */
  Pointer take() {
    Place place = pressed.isEmpty() ? now : pressedAt;
    Set<Button> down = EnumSet.copyOf(held);
    down.addAll(pressed);
    Pointer pointer =
        new Pointer(
            place.x, place.y, place.aspect, "", !place.equals(reported), down, pressed, wheel);
    reported = place;
    pressed.clear();
    wheel = 0;
    return pointer;
  }
}
