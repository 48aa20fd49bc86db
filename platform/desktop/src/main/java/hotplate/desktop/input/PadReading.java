package hotplate.desktop.input;

import hotplate.api.input.PadAxis;
import hotplate.api.input.PadButton;
import java.util.Map;
import java.util.Set;

/**
 * A gamepad at one instant, as its driver reports it.
 *
 * @param buttons the real buttons that are down; sticks and triggers are among the axes
 * @param axes with no dead zone; one that is left out is at rest
 */
public record PadReading(String name, Set<PadButton> buttons, Map<PadAxis, Float> axes) {

  float axis(PadAxis axis) {
    return axes.getOrDefault(axis, 0f);
  }
}
