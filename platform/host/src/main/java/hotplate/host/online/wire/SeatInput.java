package hotplate.host.online.wire;

import hotplate.api.input.Axis;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What one person did in one tick. */
public record SeatInput(PlayerInput player, Pointer pointer, String typed) {
  public static final SeatInput IDLE = new SeatInput(PlayerInput.NONE, Pointer.NONE, "");

  /** The most presses, and the most held actions, in one tick of one person. */
  static final int MAX_ACTIONS = 16;

  static final int MAX_AXES = 8;
  static final int MAX_ID_LENGTH = 48;
  public static final int MAX_TYPED_LENGTH = 32;
  static final int MAX_TARGET_LENGTH = 64;

  /** Analogue values travel as whole multiples of one over these. */
  static final int AXIS_STEPS = 63;

  static final int LOOK_STEPS = 256;
  static final int MOST_LOOK_DEGREES = 720;
  static final int POINTER_STEPS = 4096;
  static final int MOST_POINTER = 16;

  /** This machine's players, the first with its mouse and its text, as they can be sent. */
  public static List<SeatInput> of(Input input, Controls controls) {
    return IntStream.range(0, Math.min(Controls.MAX_PLAYERS, input.players().size()))
        .mapToObj(
            index ->
                new SeatInput(
                        input.player(index),
                        index == 0 ? input.pointer() : Pointer.NONE,
                        index == 0 ? input.typed() : "")
                    .within(controls))
        .toList();
  }

  /** With only what a game listens to, and cut and rounded to what a message can hold. */
  public SeatInput within(Controls controls) {
    if (equals(IDLE)) {
      return IDLE;
    }
    Predicate<String> known =
        id ->
            id.length() <= MAX_ID_LENGTH
                && controls.actions().stream().anyMatch(action -> action.id().equals(id));
    var axes = new TreeMap<String, Float>();
    for (Axis axis : controls.axes()) {
      Float value = player.axes().get(axis.id());
      if (value != null && axes.size() < MAX_AXES && axis.id().length() <= MAX_ID_LENGTH) {
        axes.put(axis.id(), rounded(value, AXIS_STEPS, 1));
      }
    }
    return new SeatInput(
        new PlayerInput(
                player.held().stream().filter(known).limit(MAX_ACTIONS).collect(Collectors.toSet()),
                player.pressed().stream().filter(known).limit(MAX_ACTIONS).toList(),
                axes)
            .turned(degrees(player.lookX()), degrees(player.lookY())),
        new Pointer(
            rounded(pointer.x(), POINTER_STEPS, MOST_POINTER),
            rounded(pointer.y(), POINTER_STEPS, MOST_POINTER),
            Math.max(1f / POINTER_STEPS, rounded(pointer.aspect(), POINTER_STEPS, MOST_POINTER)),
            cut(pointer.target(), MAX_TARGET_LENGTH),
            pointer.moved(),
            pointer.held(),
            pointer.pressed(),
            rounded(pointer.wheel(), POINTER_STEPS, MOST_POINTER)),
        cut(typed, MAX_TYPED_LENGTH));
  }

  private static float degrees(float look) {
    return rounded(look, LOOK_STEPS, MOST_LOOK_DEGREES);
  }

  /** The axes that stay where they are from tick to tick: all but the turn of the view. */
  Map<String, Float> sticks() {
    return looks() ? player.turned(-player.lookX(), -player.lookY()).axes() : player.axes();
  }

  boolean looks() {
    return player.lookX() != 0 || player.lookY() != 0;
  }

  private static float rounded(float value, int steps, int most) {
    return Math.max(-most * steps, Math.min(most * steps, Math.round(value * steps)))
        / (float) steps;
  }

  /** Half a surrogate pair would not survive UTF-8, so it is dropped. */
  private static String cut(String text, int most) {
    var kept = new StringBuilder();
    text.codePoints()
        .filter(each -> Character.getType(each) != Character.SURROGATE)
        .limit(most)
        .forEach(kept::appendCodePoint);
    return kept.toString();
  }

  /** The next tick, if this person does nothing new. */
  public SeatInput held() {
    if (!hasEvents()) {
      return this;
    }
    return new SeatInput(
        new PlayerInput(player.held(), List.of(), sticks()),
        new Pointer(
            pointer.x(),
            pointer.y(),
            pointer.aspect(),
            pointer.target(),
            false,
            pointer.held(),
            Set.of(),
            0),
        "");
  }

  /** Whether it holds something that happens once: a press, a move of the mouse, a turn or text. */
  public boolean hasEvents() {
    return hasPresses() || looks() || pointer.moved() || pointer.wheel() != 0;
  }

  public boolean hasPresses() {
    return !player.pressed().isEmpty() || !pointer.pressed().isEmpty() || !typed.isEmpty();
  }

  /** Whether this and a later one fit in one tick with nothing lost. */
  public boolean canAbsorb(SeatInput later) {
    return keepsOrder(later)
        && player.pressed().size() + later.player.pressed().size() <= MAX_ACTIONS
        && typed.length() + later.typed.length() <= MAX_TYPED_LENGTH
        // A click belongs to its own place.
        && (pointer.pressed().isEmpty()
            || (later.pointer.pressed().isEmpty() && !later.pointer.moved()));
  }

  /** A press may open or close a text field, so text that came apart from it stays apart. */
  private boolean keepsOrder(SeatInput later) {
    return !(hasPresses() && later.hasPresses() && onlyTypes() != later.onlyTypes());
  }

  private boolean onlyTypes() {
    return !typed.isEmpty() && player.pressed().isEmpty() && pointer.pressed().isEmpty();
  }

  /** This and a later one as a single tick: the events of both, and what the later one holds. */
  public SeatInput then(SeatInput later) {
    if (!hasEvents()) {
      return later;
    }
    var down = new TreeSet<>(later.player.held());
    player.pressed().stream().filter(player.held()::contains).forEach(down::add);
    Pointer last = pointer.pressed().isEmpty() ? later.pointer : pointer;
    return new SeatInput(
        new PlayerInput(
                down,
                Stream.concat(player.pressed().stream(), later.player.pressed().stream()).toList(),
                later.sticks())
            .turned(
                degrees(player.lookX() + later.player.lookX()),
                degrees(player.lookY() + later.player.lookY())),
        new Pointer(
            last.x(),
            last.y(),
            last.aspect(),
            last.target(),
            pointer.moved() || later.pointer.moved(),
            last.held(),
            last.pressed(),
            rounded(pointer.wheel() + later.pointer.wheel(), POINTER_STEPS, MOST_POINTER)),
        typed + later.typed);
  }
}
