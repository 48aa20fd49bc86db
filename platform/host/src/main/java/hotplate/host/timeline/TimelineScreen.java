package hotplate.host.timeline;

import hotplate.api.canvas.Canvas;
import hotplate.api.game.Game;
import hotplate.api.input.Input;
import hotplate.api.input.Key;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.words.Words;
import hotplate.gpu.InputDevices;
import hotplate.host.time.Playhead;
import hotplate.host.time.TimeControl;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The timeline and the inspector in a window. In live play they take two keys, and the mouse where
 * it is over them; otherwise the game needs no input, and they take what they like.
 */
public final class TimelineScreen {
  private static final Set<Key> LIVE_KEYS = Set.of(Key.F6, Key.F7);
  private static final Set<Key> KEYS =
      Stream.concat(
              Stream.of(Button.values()).map(button -> button.key),
              Stream.of(
                  Key.F7,
                  Key.RIGHT,
                  Key.UP,
                  Key.DOWN,
                  Key.ENTER,
                  Key.LEFT_BRACKET,
                  Key.RIGHT_BRACKET,
                  Key.LEFT_SHIFT,
                  Key.RIGHT_SHIFT,
                  Key.LEFT_CONTROL,
                  Key.RIGHT_CONTROL))
          .collect(Collectors.toUnmodifiableSet());
  private static final Set<Key> REPEATING =
      Set.of(Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.PERIOD);
  private static final double REPEAT_AFTER_SECONDS = 0.35;

  /** How long the whole bar stays over a replay after the viewer's last move. */
  private static final double LINGER_SECONDS = 3;

  /** How far a gamepad skips in a replay. */
  private static final long SKIP_TICKS = 5L * Game.TICKS_PER_SECOND;

  /** What only the run can do. */
  public interface Actions {
    void step();

    void record();

    void leave();
  }

  private enum Drag {
    NONE,
    SCRUB,
    SELECT
  }

  private final TimeControl time;
  private final Playhead playhead;
  private final InputDevices devices;
  private final BiFunction<Float, Float, String> hitAreas;
  private final TimelineControls controls;
  private final TimelineBar bar;
  private final Inspector inspector;
  private final Deque<Pointer> pointers = new ArrayDeque<>();
  private Pointer pointer = Pointer.NONE;

  /** The players' latest presses, for the next step. */
  private List<PlayerInput> pressedInPause = List.of();

  private Drag drag = Drag.NONE;
  private @Nullable Key repeating;
  private double heldSeconds;
  private float scrubbedFromX;
  private double lingerSeconds = LINGER_SECONDS;
  private boolean enabled;
  private boolean used;

  /** Takes a way to find the hit area under a point of the last frame. */
  public TimelineScreen(
      TimeControl time,
      Words words,
      InputDevices devices,
      BiFunction<Float, Float, String> hitAreas,
      Actions actions) {
    this.time = time;
    this.devices = devices;
    this.hitAreas = hitAreas;
    controls = new TimelineControls(time, devices, actions);
    playhead = time.playhead();
    bar = new TimelineBar(time, words);
    inspector = new Inspector(time, words);
  }

  /** Whether it takes all of the devices' input, as it does unless the game is playing live. */
  public boolean hasDevices() {
    return enabled && playhead.exists() && !isLive();
  }

  /** Whether a person has given it any order. */
  public boolean wasUsed() {
    return used;
  }

  /** Whether it needs frames though the game may be at rest. */
  public boolean isBusy() {
    return enabled && (controls.isSeeking() || repeating != null);
  }

  /** Shows or hides it, and takes or gives back its keys, beside others of the host's. */
  public void enable(boolean wanted, Set<Key> others) {
    enabled = wanted && playhead.exists();
    Set<Key> own = !enabled ? Set.of() : isLive() ? LIVE_KEYS : KEYS;
    devices.reserveKeys(
        others.isEmpty()
            ? own
            : Stream.concat(own.stream(), others.stream()).collect(Collectors.toSet()));
    if (!enabled) {
      controls.cancel();
      pointers.clear();
      drag = Drag.NONE;
    }
  }

  /** A live tick's input, without the mouse if that is meant for the timeline. */
  public Input intercept(Input input) {
    if (!enabled) {
      return input;
    }
    List<PlayerInput> pressed = pressedInPause;
    pressedInPause = List.of();
    if (!pressed.isEmpty() && time.mode() == TimeControl.Mode.PAUSED) {
      return new Input(pressed, Pointer.NONE, "");
    }
    Pointer seen = located(input.pointer());
    pointers.add(seen);
    return drag != Drag.NONE || seen.target().startsWith(TimelineBar.AREA)
        ? new Input(input.players(), Pointer.NONE, input.typed())
        : input;
  }

  /** Whether the game is taking the players' input. */
  private boolean isLive() {
    return time.mode() == TimeControl.Mode.LIVE && !playhead.travel().hasCrashed();
  }

  private Pointer located(Pointer raw) {
    return raw.x() < 0 ? raw : raw.over(hitAreas.apply(raw.x(), raw.y()));
  }

  /**
   * Does a frame's work.
   *
   * @throws ProblemException if an order cannot be carried out
   */
  public void update(double elapsedSeconds) {
    if (!enabled) {
      return;
    }
    lingerSeconds -= elapsedSeconds;
    if (hasDevices()) {
      Input input = devices.takeInput();
      pointers.add(located(input.pointer()));
      if (playhead.playback().isPresent()) {
        input.players().forEach(this::steer);
      } else if (input.players().stream().anyMatch(player -> !player.pressed().isEmpty())) {
        pressedInPause = input.players();
      }
    }
    while (!pointers.isEmpty() && playhead.exists()) {
      point(pointers.remove());
    }
    repeat(elapsedSeconds);
    if (controls.isSeeking()) {
      controls.seekOn();
      bar.reveal();
    } else if (time.mode() != TimeControl.Mode.PAUSED) {
      bar.reveal();
    }
  }

  /** Brings the inspector up to date with the ticks of this frame. */
  public void beforeDrawing() {
    if (enabled && controls.isInspecting() && playhead.exists()) {
      inspector.update(drag == Drag.SCRUB || controls.isSeeking());
    }
  }

  /** A gamepad steers a replay by the standard actions. */
  private void steer(PlayerInput player) {
    for (String action : player.pressed()) {
      lingerSeconds = LINGER_SECONDS;
      used = true;
      switch (action) {
        case "use" -> controls.press(Button.PLAY);
        case "back" -> controls.press(Button.LEAVE);
        case "up" -> controls.press(Button.FASTER);
        case "down" -> controls.press(Button.SLOWER);
        case "left" -> controls.goBy(-SKIP_TICKS);
        case "right" -> controls.goBy(SKIP_TICKS);
        default -> {}
      }
    }
  }

  private void point(Pointer next) {
    pointer = next;
    String area = next.target();
    if (next.moved()) {
      lingerSeconds = LINGER_SECONDS;
    }
    if (next.wheel() != 0 && area.startsWith(Inspector.AREA)) {
      inspector.scroll(next.wheel());
    } else if (next.wheel() != 0 && area.startsWith(TimelineBar.AREA)) {
      bar.zoom(next.wheel(), next.x());
    }
    used |= !next.pressed().isEmpty() && area.startsWith(TimelineBar.AREA);
    if (area.equals(TimelineBar.TRACK) && next.clicked()) {
      drag = Drag.SCRUB;
      controls.goTo(bar.tickAt(next.x(), true));
      scrubbedFromX = next.x();
    } else if (area.equals(TimelineBar.TRACK)
        && next.pressed().contains(Pointer.Button.SECONDARY)) {
      drag = Drag.SELECT;
      long tick = bar.tickAt(next.x(), true);
      controls.select(tick, tick);
    } else if (next.clicked() && area.startsWith(Inspector.ROW)) {
      inspector.activate(area.substring(Inspector.ROW.length()));
    } else if (next.clicked()) {
      Stream.of(Button.values())
          .filter(button -> button.area().equals(area))
          .forEach(controls::press);
    } else if (drag != Drag.NONE) {
      dragTo(next);
    }
  }

  private void dragTo(Pointer next) {
    boolean released = next.held().isEmpty();
    Drag ended = drag;
    drag = released ? Drag.NONE : drag;
    if (ended == Drag.SELECT && controls.selection().size() == 2) {
      if (next.x() >= 0) {
        controls.moveSelectionEnd(bar.tickAt(next.x(), true));
      }
      if (released) {
        controls.loopSelection();
      }
    } else if (ended == Drag.SCRUB
        && next.x() >= 0
        && next.x() != scrubbedFromX
        && (released || next.moved())) {
      long tick = bar.tickAt(next.x(), released);
      controls.goTo(released ? tick : playhead.quickTickNear(tick));
    }
  }

  private void repeat(double elapsedSeconds) {
    Key key = repeating;
    if (key == null || !devices.isDown(key)) {
      repeating = null;
      return;
    }
    heldSeconds += Math.min(elapsedSeconds, REPEAT_AFTER_SECONDS / 4);
    if (heldSeconds > REPEAT_AFTER_SECONDS && !controls.isSeeking()) {
      obey(key);
    }
  }

  /**
   * Takes the press of a key that it has reserved.
   *
   * @throws ProblemException if the order cannot be carried out
   */
  public void press(Key key) {
    if (enabled && playhead.exists()) {
      used = true;
      lingerSeconds = LINGER_SECONDS;
      repeating = REPEATING.contains(key) ? key : null;
      heldSeconds = 0;
      obey(key);
    }
  }

  private void obey(Key key) {
    switch (key) {
      case LEFT -> controls.move(-1);
      case RIGHT -> controls.move(1);
      case UP -> inspector.choose(-1);
      case DOWN -> inspector.choose(1);
      case ENTER -> {
        if (controls.isInspecting()) {
          inspector.activateChosen();
        }
      }
      case F7 -> controls.press(Button.INSPECT);
      case LEFT_BRACKET -> controls.select(playhead.tick());
      case RIGHT_BRACKET -> controls.loopToHere();
      default ->
          Stream.of(Button.values()).filter(button -> button.key == key).forEach(controls::press);
    }
  }

  public void draw(Canvas canvas) {
    if (!enabled || !playhead.exists()) {
      return;
    }
    boolean watching = playhead.playback().isPresent();
    boolean hovered =
        pointer.target().startsWith(TimelineBar.AREA)
            && !pointer.target().startsWith(Inspector.AREA);
    boolean whole =
        hovered
            || time.mode() == TimeControl.Mode.PAUSED
            || playhead.travel().hasCrashed()
            || (watching ? lingerSeconds > 0 : time.mode() != TimeControl.Mode.LIVE);
    if (whole) {
      bar.draw(
          canvas,
          new TimelineBar.State(
              pointer.target(), pointer.x(), controls.selection(), controls.isInspecting()));
    } else {
      bar.drawStrip(canvas);
    }
    if (controls.isInspecting()) {
      inspector.draw(canvas, canvas.height() - (whole ? TimelineBar.HEIGHT : 20), pointer.target());
    }
  }
}
