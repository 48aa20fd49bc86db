package hotplate.host.timeline;

import hotplate.api.canvas.Canvas;
import hotplate.api.game.Game;
import hotplate.api.input.Input;
import hotplate.api.input.Key;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.words.Words;
import hotplate.gpu.InputDevices;
import hotplate.host.time.Loop;
import hotplate.host.time.Playhead;
import hotplate.host.time.TimeControl;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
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

  /** How much of a frame a long seek may take. */
  private static final long SEEK_NANOS = 40_000_000;

  private static final long USUAL_LOOP_TICKS = 5L * Game.TICKS_PER_SECOND;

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
  private final Actions actions;
  private final TimelineBar bar;
  private final Inspector inspector;
  private final Deque<Pointer> pointers = new ArrayDeque<>();
  private final List<Long> selection = new ArrayList<>();
  private Pointer pointer = Pointer.NONE;

  /** The players' latest presses, for the next step. */
  private List<PlayerInput> pressedInPause = List.of();

  private Drag drag = Drag.NONE;
  private OptionalLong target = OptionalLong.empty();
  private @Nullable Key repeating;
  private double heldSeconds;
  private float scrubbedFromX;
  private double lingerSeconds = LINGER_SECONDS;
  private boolean enabled;
  private boolean inspecting;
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
    this.actions = actions;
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
    return enabled && (target.isPresent() || repeating != null);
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
      selection.clear();
      pointers.clear();
      target = OptionalLong.empty();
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
    if (target.isPresent()) {
      long goal = target.getAsLong();
      long deadline = System.nanoTime() + SEEK_NANOS;
      target = OptionalLong.empty();
      if (!time.seek(goal, () -> System.nanoTime() < deadline)) {
        target = OptionalLong.of(goal);
      }
      bar.reveal();
    } else if (time.mode() != TimeControl.Mode.PAUSED) {
      bar.reveal();
    }
  }

  /** Brings the inspector up to date with the ticks of this frame. */
  public void beforeDrawing() {
    if (enabled && inspecting && playhead.exists()) {
      inspector.update(drag == Drag.SCRUB || target.isPresent());
    }
  }

  /** A gamepad steers a replay by the standard actions. */
  private void steer(PlayerInput player) {
    for (String action : player.pressed()) {
      lingerSeconds = LINGER_SECONDS;
      used = true;
      switch (action) {
        case "use" -> press(Button.PLAY);
        case "back" -> press(Button.LEAVE);
        case "up" -> press(Button.FASTER);
        case "down" -> press(Button.SLOWER);
        case "left" -> goBy(-USUAL_LOOP_TICKS);
        case "right" -> goBy(USUAL_LOOP_TICKS);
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
      target = OptionalLong.of(bar.tickAt(next.x(), true));
      scrubbedFromX = next.x();
    } else if (area.equals(TimelineBar.TRACK)
        && next.pressed().contains(Pointer.Button.SECONDARY)) {
      drag = Drag.SELECT;
      time.endLoop();
      time.pause();
      selection.clear();
      selection.addAll(Collections.nCopies(2, bar.tickAt(next.x(), true)));
    } else if (next.clicked() && area.startsWith(Inspector.ROW)) {
      inspector.activate(area.substring(Inspector.ROW.length()));
    } else if (next.clicked()) {
      Stream.of(Button.values()).filter(button -> button.area().equals(area)).forEach(this::press);
    } else if (drag != Drag.NONE) {
      dragTo(next);
    }
  }

  private void dragTo(Pointer next) {
    boolean released = next.held().isEmpty();
    Drag ended = drag;
    drag = released ? Drag.NONE : drag;
    if (ended == Drag.SELECT && selection.size() == 2) {
      if (next.x() >= 0) {
        selection.set(1, bar.tickAt(next.x(), true));
      }
      if (released && !selection.get(0).equals(selection.get(1))) {
        press(Button.LOOP);
      } else if (released) {
        selection.clear();
      }
    } else if (ended == Drag.SCRUB
        && next.x() >= 0
        && next.x() != scrubbedFromX
        && (released || next.moved())) {
      long tick = bar.tickAt(next.x(), released);
      target = OptionalLong.of(released ? tick : playhead.quickTickNear(tick));
    }
  }

  private void repeat(double elapsedSeconds) {
    Key key = repeating;
    if (key == null || !devices.isDown(key)) {
      repeating = null;
      return;
    }
    heldSeconds += Math.min(elapsedSeconds, REPEAT_AFTER_SECONDS / 4);
    if (heldSeconds > REPEAT_AFTER_SECONDS && target.isEmpty()) {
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
      case LEFT -> move(-1);
      case RIGHT -> move(1);
      case UP -> inspector.choose(-1);
      case DOWN -> inspector.choose(1);
      case ENTER -> {
        if (inspecting) {
          inspector.activateChosen();
        }
      }
      case F7 -> press(Button.INSPECT);
      case LEFT_BRACKET -> {
        time.endLoop();
        time.pause();
        selection.clear();
        selection.add(playhead.tick());
      }
      case RIGHT_BRACKET -> {
        long from =
            time.loop()
                .map(Loop::fromTick)
                .orElse(selection.isEmpty() ? playhead.firstTick() : selection.get(0));
        selection.clear();
        time.loop(Math.min(from, playhead.tick()), Math.max(from, playhead.tick()));
      }
      default ->
          Stream.of(Button.values()).filter(button -> button.key == key).forEach(this::press);
    }
  }

  private void move(int direction) {
    long from = target.orElse(playhead.tick());
    if (devices.isDown(Key.LEFT_CONTROL) || devices.isDown(Key.RIGHT_CONTROL)) {
      time.marks().all().stream()
          .map(mark -> (mark.tick() - from) * direction)
          .filter(ahead -> ahead > 0)
          .min(Long::compare)
          .ifPresent(ahead -> goBy(ahead * direction));
    } else {
      boolean far = devices.isDown(Key.LEFT_SHIFT) || devices.isDown(Key.RIGHT_SHIFT);
      goBy((long) direction * (far ? Game.TICKS_PER_SECOND : 1));
    }
  }

  private void goBy(long ticks) {
    target =
        OptionalLong.of(
            Math.max(
                playhead.firstTick(),
                Math.min(playhead.endTick(), target.orElse(playhead.tick()) + ticks)));
  }

  private void press(Button button) {
    boolean watching = playhead.playback().isPresent();
    switch (button) {
      case START -> target = OptionalLong.of(playhead.firstTick());
      case END -> target = OptionalLong.of(playhead.endTick());
      case BACK -> move(-1);
      case STEP -> actions.step();
      case PLAY -> playOrPause(watching);
      case SLOWER -> time.speed(time.speed() / 2);
      case FASTER -> time.speed(time.speed() * 2);
      case LOOP -> toggleLoop();
      case INSPECT -> inspecting = !inspecting;
      case RECORD -> {
        if (!watching) {
          actions.record();
        }
      }
      case GO_ON -> {
        if (watching || time.mode() == TimeControl.Mode.LIVE) {
          playOrPause(watching);
        } else {
          target = OptionalLong.empty();
          time.endLoop();
          time.resume();
        }
      }
      case LEAVE -> {
        if (watching || playhead.travel().hasCrashed()) {
          actions.leave();
        }
      }
    }
  }

  private void playOrPause(boolean watching) {
    target = OptionalLong.empty();
    if (time.mode() != TimeControl.Mode.PAUSED) {
      time.pause();
      return;
    }
    if (watching && playhead.atEnd() && time.loop().isEmpty()) {
      time.seek(playhead.firstTick());
    }
    time.playRecorded();
  }

  private void toggleLoop() {
    var ends = new ArrayList<>(selection);
    selection.clear();
    if (time.loop().isPresent()) {
      time.endLoop();
      time.pause();
      return;
    }
    if (ends.isEmpty()) {
      ends.add(Math.max(playhead.firstTick(), playhead.tick() - USUAL_LOOP_TICKS));
    }
    if (ends.size() == 1) {
      ends.add(playhead.loopEndTick());
    }
    time.loop(Collections.min(ends), Collections.max(ends));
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
      bar.draw(canvas, new TimelineBar.State(pointer.target(), pointer.x(), selection, inspecting));
    } else {
      bar.drawStrip(canvas);
    }
    if (inspecting) {
      inspector.draw(canvas, canvas.height() - (whole ? TimelineBar.HEIGHT : 20), pointer.target());
    }
  }
}
