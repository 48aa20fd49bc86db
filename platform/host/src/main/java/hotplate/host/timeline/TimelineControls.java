package hotplate.host.timeline;

import hotplate.api.game.Game;
import hotplate.api.input.Key;
import hotplate.gpu.InputDevices;
import hotplate.host.time.Loop;
import hotplate.host.time.Playhead;
import hotplate.host.time.TimeControl;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;

/** Carries out the timeline's orders, whether a key, the mouse or a gamepad gave them. */
final class TimelineControls {
  /** How much of a frame a long seek may take. */
  private static final long SEEK_NANOS = 40_000_000;

  private static final long USUAL_LOOP_TICKS = 5L * Game.TICKS_PER_SECOND;

  private final TimeControl time;
  private final Playhead playhead;
  private final InputDevices devices;
  private final TimelineScreen.Actions actions;
  private final List<Long> selection = new ArrayList<>();

  /** The tick that a seek has yet to reach. */
  private OptionalLong target = OptionalLong.empty();

  private boolean inspecting;

  TimelineControls(TimeControl time, InputDevices devices, TimelineScreen.Actions actions) {
    this.time = time;
    this.devices = devices;
    this.actions = actions;
    playhead = time.playhead();
  }

  boolean isInspecting() {
    return inspecting;
  }

  boolean isSeeking() {
    return target.isPresent();
  }

  /** The ticks that are marked as the next loop's ends: none, one or both. */
  List<Long> selection() {
    return List.copyOf(selection);
  }

  /** Gives up the seek and the selection. */
  void cancel() {
    selection.clear();
    target = OptionalLong.empty();
  }

  /** Begins a seek, which {@link #seekOn} carries out. */
  void goTo(long tick) {
    target = OptionalLong.of(tick);
  }

  /** Does a frame's share of the seek. */
  void seekOn() {
    long goal = target.orElseThrow();
    long deadline = System.nanoTime() + SEEK_NANOS;
    target = OptionalLong.empty();
    if (!time.seek(goal, () -> System.nanoTime() < deadline)) {
      target = OptionalLong.of(goal);
    }
  }

  /** Ends any loop, pauses, and marks one or both ends of the next. */
  void select(Long... ends) {
    time.endLoop();
    time.pause();
    selection.clear();
    Collections.addAll(selection, ends);
  }

  void moveSelectionEnd(long tick) {
    selection.set(1, tick);
  }

  /** Loops between the two marked ends, unless they are one tick. */
  void loopSelection() {
    if (selection.get(0).equals(selection.get(1))) {
      selection.clear();
    } else {
      toggleLoop();
    }
  }

  /** Loops up to the present: from the loop's start, the marked end, or the first tick. */
  void loopToHere() {
    long from =
        time.loop()
            .map(Loop::fromTick)
            .orElse(selection.isEmpty() ? playhead.firstTick() : selection.get(0));
    selection.clear();
    time.loop(Math.min(from, playhead.tick()), Math.max(from, playhead.tick()));
  }

  /** Goes a tick back or on; with Shift a second, and with Ctrl to the next mark. */
  void move(int direction) {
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

  void goBy(long ticks) {
    target =
        OptionalLong.of(
            Math.max(
                playhead.firstTick(),
                Math.min(playhead.endTick(), target.orElse(playhead.tick()) + ticks)));
  }

  void press(Button button) {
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
}
