package hotplate.desktop.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.MemoryStack.stackPush;

import hotplate.api.input.PadAxis;
import hotplate.api.input.PadButton;
import hotplate.desktop.input.DeviceEvents;
import hotplate.desktop.input.PadReading;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.lwjgl.glfw.GLFWGamepadState;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads gamepads through GLFW's mappings. They send no events, so they are polled. */
final class Gamepads {
  private static final Logger LOG = LoggerFactory.getLogger(Gamepads.class);

  private static final Map<Integer, PadButton> BUTTONS =
      Map.ofEntries(
          Map.entry(GLFW_GAMEPAD_BUTTON_A, PadButton.A),
          Map.entry(GLFW_GAMEPAD_BUTTON_B, PadButton.B),
          Map.entry(GLFW_GAMEPAD_BUTTON_X, PadButton.X),
          Map.entry(GLFW_GAMEPAD_BUTTON_Y, PadButton.Y),
          Map.entry(GLFW_GAMEPAD_BUTTON_LEFT_BUMPER, PadButton.LEFT_BUMPER),
          Map.entry(GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER, PadButton.RIGHT_BUMPER),
          Map.entry(GLFW_GAMEPAD_BUTTON_BACK, PadButton.BACK),
          Map.entry(GLFW_GAMEPAD_BUTTON_START, PadButton.START),
          Map.entry(GLFW_GAMEPAD_BUTTON_LEFT_THUMB, PadButton.LEFT_THUMB),
          Map.entry(GLFW_GAMEPAD_BUTTON_RIGHT_THUMB, PadButton.RIGHT_THUMB),
          Map.entry(GLFW_GAMEPAD_BUTTON_DPAD_UP, PadButton.DPAD_UP),
          Map.entry(GLFW_GAMEPAD_BUTTON_DPAD_DOWN, PadButton.DPAD_DOWN),
          Map.entry(GLFW_GAMEPAD_BUTTON_DPAD_LEFT, PadButton.DPAD_LEFT),
          Map.entry(GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, PadButton.DPAD_RIGHT));

  private final DeviceEvents events;
  private final BitSet plugged = new BitSet();
  private final UnknownGamepads unknown = new UnknownGamepads();

  /** Adds the mappings in the file, if there is one, to those that GLFW comes with. */
  Gamepads(DeviceEvents events, Path mappings) {
    this.events = events;
    if (Files.exists(mappings)) {
      addMappings(mappings);
    }
  }

  private static void addMappings(Path file) {
    try {
      ByteBuffer text = MemoryUtil.memUTF8(Files.readString(file).replace("\uFEFF", ""));
      glfwUpdateGamepadMappings(text);
      MemoryUtil.memFree(text);
    } catch (IOException e) {
      LOG.warn("{} cannot be read as UTF-8 text, so its mappings are not used.", file);
    }
  }

  boolean anyPlugged() {
    return !plugged.isEmpty();
  }

  /** Reports each gamepad, and tells whether one came, went or is in use. */
  boolean poll() {
    boolean active = false;
    try (MemoryStack stack = stackPush()) {
      GLFWGamepadState state = GLFWGamepadState.malloc(stack);
      for (int number = GLFW_JOYSTICK_1; number <= GLFW_JOYSTICK_LAST; number++) {
        if (glfwGetGamepadState(number, state)) {
          plugged.set(number);
          String name = Objects.requireNonNullElse(glfwGetGamepadName(number), "Gamepad");
          active |= events.gamepad(number, reading(name, state));
        } else if (plugged.get(number)) {
          plugged.clear(number);
          events.gamepadGone(number);
          active = true;
        } else {
          active |= unknown.read(number, glfwGetJoystickButtons(number), Gamepads::joystickName);
        }
      }
    }
    return active;
  }

  /** The names of gamepads with no mapping that have been tried since the last call. */
  List<String> takeUnknown() {
    return unknown.take();
  }

  private static String joystickName(int number) {
    return Objects.requireNonNullElse(glfwGetJoystickName(number), "Joystick");
  }

  /** GLFW's triggers rest at -1. */
  static PadReading reading(String name, GLFWGamepadState state) {
    Set<PadButton> down = EnumSet.noneOf(PadButton.class);
    BUTTONS.forEach(
        (code, button) -> {
          if (state.buttons(code) == GLFW_PRESS) {
            down.add(button);
          }
        });
    return new PadReading(
        name,
        down,
        Map.of(
            PadAxis.LEFT_X, state.axes(GLFW_GAMEPAD_AXIS_LEFT_X),
            PadAxis.LEFT_Y, state.axes(GLFW_GAMEPAD_AXIS_LEFT_Y),
            PadAxis.RIGHT_X, state.axes(GLFW_GAMEPAD_AXIS_RIGHT_X),
            PadAxis.RIGHT_Y, state.axes(GLFW_GAMEPAD_AXIS_RIGHT_Y),
            PadAxis.LEFT_TRIGGER, (state.axes(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER) + 1) / 2,
            PadAxis.RIGHT_TRIGGER, (state.axes(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER) + 1) / 2));
  }

  List<DisplayInfo.Controller> controllers() {
    List<DisplayInfo.Controller> found = new ArrayList<>();
    for (int number = GLFW_JOYSTICK_1; number <= GLFW_JOYSTICK_LAST; number++) {
      if (glfwJoystickPresent(number)) {
        found.add(new DisplayInfo.Controller(joystickName(number), glfwJoystickIsGamepad(number)));
      }
    }
    return found;
  }
}
