package hotplate.desktop.window;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Notices a player who tries a gamepad that has no mapping. Only a change of its buttons counts,
 * since some keyboards, mice and lamps also claim to be joysticks.
 */
final class UnknownGamepads {
  private final Map<Integer, ByteBuffer> buttonsAtFirst = new HashMap<>();
  private final BitSet noticed = new BitSet();
  private final List<String> names = new ArrayList<>();

  /** Takes null for an empty slot. True once for each gamepad, while it stays plugged in. */
  boolean read(int number, @Nullable ByteBuffer buttons, IntFunction<String> name) {
    if (buttons == null) {
      buttonsAtFirst.remove(number);
      noticed.clear(number);
      return false;
    }
    ByteBuffer first =
        buttonsAtFirst.computeIfAbsent(
            number,
            key -> ByteBuffer.allocate(buttons.remaining()).put(buttons.duplicate()).flip());
    if (noticed.get(number) || first.equals(buttons)) {
      return false;
    }
    noticed.set(number);
    names.add(name.apply(number));
    return true;
  }

  List<String> take() {
    List<String> taken = List.copyOf(names);
    names.clear();
    return taken;
  }
}
