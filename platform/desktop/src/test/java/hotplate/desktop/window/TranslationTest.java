package hotplate.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.*;

import hotplate.api.input.Key;
import hotplate.api.input.PadAxis;
import hotplate.api.input.PadButton;
import hotplate.desktop.input.PadReading;
import java.nio.ByteBuffer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lwjgl.BufferUtils;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

class TranslationTest {
  @Test
  void everyKeyHasTheCodeOfItsName() throws ReflectiveOperationException {
    for (Key key : Stream.of(Key.values()).filter(each -> !each.isMouseButton()).toList()) {
      int code = GLFW.class.getField("GLFW_KEY_" + key.name().replace("DIGIT_", "")).getInt(null);
      assertThat(KeyCodes.key(code)).contains(key);
    }
    assertThat(KeyCodes.key(GLFW_KEY_UNKNOWN)).isEmpty();
  }

  @Test
  void aGamepadsTriggersRestAtZero() {
    ByteBuffer bytes = BufferUtils.createByteBuffer(GLFWGamepadState.SIZEOF);
    bytes.put(GLFWGamepadState.BUTTONS + GLFW_GAMEPAD_BUTTON_DPAD_LEFT, (byte) GLFW_PRESS);
    bytes.putFloat(GLFWGamepadState.AXES + 4 * GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, -1);
    bytes.putFloat(GLFWGamepadState.AXES + 4 * GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, 1);
    bytes.putFloat(GLFWGamepadState.AXES + 4 * GLFW_GAMEPAD_AXIS_LEFT_Y, -0.5f);
    PadReading reading = Gamepads.reading("Pad", new GLFWGamepadState(bytes));
    assertThat(reading.buttons()).containsExactly(PadButton.DPAD_LEFT);
    assertThat(reading.axes())
        .containsEntry(PadAxis.LEFT_TRIGGER, 0f)
        .containsEntry(PadAxis.RIGHT_TRIGGER, 1f)
        .containsEntry(PadAxis.LEFT_Y, -0.5f);
  }
}
