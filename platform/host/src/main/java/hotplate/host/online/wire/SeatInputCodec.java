package hotplate.host.online.wire;

import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A {@link SeatInput} as its differences from one that the reader knows. */
final class SeatInputCodec {
  private static final int HELD = 1;
  private static final int PRESSED = 2;
  private static final int AXES = 4;
  private static final int POINTER = 8;
  private static final int TYPED = 16;
  private static final int LOOK = 32;
  private static final int UTF8_BYTES = 4;
  private static final int MOVED = 1 << 6;

  private SeatInputCodec() {}

  static void write(WireWriter out, SeatInput base, SeatInput input) {
    PlayerInput player = input.player();
    int changed =
        (player.held().equals(base.player().held()) ? 0 : HELD)
            | (player.pressed().isEmpty() ? 0 : PRESSED)
            | (input.sticks().equals(base.sticks()) ? 0 : AXES)
            | (input.looks() ? LOOK : 0)
            | (input.pointer().equals(base.pointer()) ? 0 : POINTER)
            | (input.typed().isEmpty() ? 0 : TYPED);
    out.octet(changed);
    if ((changed & HELD) != 0) {
      out.list(player.held(), out::text);
    }
    if ((changed & PRESSED) != 0) {
      out.list(player.pressed(), out::text);
    }
    if ((changed & AXES) != 0) {
      out.list(
          input.sticks().entrySet(),
          axis ->
              out.text(axis.getKey()).signed(Math.round(axis.getValue() * SeatInput.AXIS_STEPS)));
    }
    if ((changed & POINTER) != 0) {
      Pointer pointer = input.pointer();
      for (float value :
          new float[] {pointer.x(), pointer.y(), pointer.aspect(), pointer.wheel()}) {
        out.signed(Math.round(value * SeatInput.POINTER_STEPS));
      }
      out.octet(
          bits(pointer.held()) | bits(pointer.pressed()) << 3 | (pointer.moved() ? MOVED : 0));
      out.text(pointer.target());
    }
    if ((changed & TYPED) != 0) {
      out.text(input.typed());
    }
    if ((changed & LOOK) != 0) {
      out.signed(Math.round(player.lookX() * SeatInput.LOOK_STEPS));
      out.signed(Math.round(player.lookY() * SeatInput.LOOK_STEPS));
    }
  }

  /** {@code people} is how many may have been merged into it. */
  static SeatInput read(WireReader in, SeatInput base, int people) {
    int changed = in.octet();
    if (changed == 0 && !base.looks()) {
      return base;
    }
    Supplier<String> id = () -> in.text(SeatInput.MAX_ID_LENGTH);
    int actions = people * SeatInput.MAX_ACTIONS;
    Set<String> held =
        (changed & HELD) == 0 ? base.player().held() : new TreeSet<>(in.list(2 * actions, id));
    List<String> pressed = (changed & PRESSED) == 0 ? List.of() : in.list(actions, id);
    Map<String, Float> axes = base.sticks();
    if ((changed & AXES) != 0) {
      axes = new TreeMap<>();
      for (int left = in.count(SeatInput.MAX_AXES); left > 0; left--) {
        axes.put(id.get(), in.signed(SeatInput.AXIS_STEPS) / (float) SeatInput.AXIS_STEPS);
      }
    }
    Pointer pointer = (changed & POINTER) == 0 ? base.pointer() : pointer(in);
    String typed =
        (changed & TYPED) == 0 ? "" : in.text(people * SeatInput.MAX_TYPED_LENGTH * UTF8_BYTES);
    var player = new PlayerInput(held, pressed, axes);
    return new SeatInput(
        (changed & LOOK) == 0 ? player : player.turned(degrees(in), degrees(in)), pointer, typed);
  }

  private static float degrees(WireReader in) {
    return in.signed(SeatInput.MOST_LOOK_DEGREES * SeatInput.LOOK_STEPS)
        / (float) SeatInput.LOOK_STEPS;
  }

  private static Pointer pointer(WireReader in) {
    float[] values = new float[4];
    for (int at = 0; at < values.length; at++) {
      values[at] =
          in.signed(SeatInput.MOST_POINTER * SeatInput.POINTER_STEPS)
              / (float) SeatInput.POINTER_STEPS;
    }
    int bits = in.octet();
    return new Pointer(
        values[0],
        values[1],
        values[2],
        in.text(SeatInput.MAX_TARGET_LENGTH * UTF8_BYTES),
        (bits & MOVED) != 0,
        buttons(bits),
        buttons(bits >> 3),
        values[3]);
  }

  private static int bits(Set<Pointer.Button> buttons) {
    return buttons.stream().mapToInt(SeatInputCodec::bit).sum();
  }

  private static Set<Pointer.Button> buttons(int bits) {
    return Stream.of(Pointer.Button.values())
        .filter(button -> (bits & bit(button)) != 0)
        .collect(Collectors.toSet());
  }

  private static int bit(Pointer.Button button) {
    return switch (button) {
      case PRIMARY -> 1;
      case SECONDARY -> 2;
      case MIDDLE -> 4;
    };
  }
}
