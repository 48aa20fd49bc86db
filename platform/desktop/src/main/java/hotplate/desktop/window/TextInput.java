package hotplate.desktop.window;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_BACKSPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DELETE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_END;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_HOME;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_INSERT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Z;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_ALT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SUPER;
import static org.lwjgl.glfw.GLFW.glfwGetKeyName;
import static org.lwjgl.glfw.GLFW.glfwGetTime;
import static org.lwjgl.glfw.GLFW.glfwResetPreeditText;
import static org.lwjgl.glfw.GLFW.glfwSetPreeditCallback;
import static org.lwjgl.glfw.GLFW.glfwSetPreeditCursorRectangle;
import static org.lwjgl.system.MemoryUtil.memGetInt;

import hotplate.api.input.EditKey;
import hotplate.api.input.InputMode;
import hotplate.desktop.input.DeviceEvents;
import hotplate.desktop.window.system.WindowSystem;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Platform;

/** A window's editing keys and shortcuts, and its dealings with the system's input method. */
final class TextInput {
  private static final int SHORTCUT =
      Platform.get() == Platform.MACOSX ? GLFW_MOD_SUPER : GLFW_MOD_CONTROL;

  /** GLFW turns the input method on in answer to events that may come this long after ours. */
  private static final double SETTLING_SECONDS = 1;

  private static final double REPEAT_SECONDS = 0.1;

  private final long window;
  private final WindowSystem system;
  private final DeviceEvents devices;
  private DeviceEvents.@Nullable Caret told;
  private double settledAtSeconds;
  private double repeatAtSeconds;

  /** Takes where to queue what a callback has to do. */
  TextInput(long window, DeviceEvents devices, WindowSystem system, Consumer<Runnable> queue) {
    this.system = system;
    this.window = window;
    this.devices = devices;
    glfwSetPreeditCallback(
        window,
        (w, count, codePoints, blocks, blockSizes, focusedBlock, caret) -> {
          var text = new StringBuilder();
          for (long at = 0; at < count; at++) {
            int codePoint = memGetInt(codePoints + at * Integer.BYTES);
            text.appendCodePoint(Character.isValidCodePoint(codePoint) ? codePoint : '?');
          }
          queue.accept(() -> compose(text.toString()));
        });
  }

  /** Outside a text field, unfinished text would swallow the keys that follow it. */
  private void compose(String text) {
    if (devices.mode() == InputMode.TEXT || text.isEmpty()) {
      devices.compose(text);
    } else {
      glfwResetPreeditText(window);
    }
  }

  /** The window has been shown, activated or resized. */
  void windowChanged() {
    settledAtSeconds = glfwGetTime() + SETTLING_SECONDS;
    repeatAtSeconds = 0;
  }

  /** A key went down, or repeated. */
  void key(int code, int mods, boolean repeat) {
    // Windows reports AltGr as Control and Alt.
    boolean shortcut = (mods & SHORTCUT) != 0 && (mods & GLFW_MOD_ALT) == 0;
    if (devices.mode() != InputMode.TEXT) {
      if (code == GLFW_KEY_BACKSPACE) {
        devices.edit(EditKey.BACKSPACE);
      }
    } else if ((shortcut && letter(code) == 'v')
        || (code == GLFW_KEY_INSERT && (mods & GLFW_MOD_SHIFT) != 0)) {
      devices.paste(GlfwClipboard.read());
    } else if (shortcut && letter(code) == 'a') {
      devices.edit(EditKey.SELECT_ALL);
    } else if (code >= GLFW_KEY_A
        && code <= GLFW_KEY_Z
        && (mods & (GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER)) == 0) {
      devices.letterKey();
    } else {
      // The Enter that opened a field may still be down, and must not close it.
      editKey(code, shortcut)
          .filter(key -> !repeat || (key != EditKey.ENTER && key != EditKey.ESCAPE))
          .ifPresent(devices::edit);
    }
  }

  private static Optional<EditKey> editKey(int code, boolean shortcut) {
    return Optional.ofNullable(
        switch (code) {
          case GLFW_KEY_BACKSPACE -> shortcut ? EditKey.DELETE_WORD : EditKey.BACKSPACE;
          case GLFW_KEY_DELETE -> EditKey.DELETE;
          case GLFW_KEY_LEFT -> EditKey.LEFT;
          case GLFW_KEY_RIGHT -> EditKey.RIGHT;
          case GLFW_KEY_HOME -> EditKey.HOME;
          case GLFW_KEY_END -> EditKey.END;
          case GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER -> EditKey.ENTER;
          case GLFW_KEY_ESCAPE -> EditKey.ESCAPE;
          default -> null;
        });
  }

  /** The Latin letter that the layout prints on a key, or else the one on a US keyboard. */
  private static char letter(int code) {
    String printed = code >= GLFW_KEY_A && code <= GLFW_KEY_Z ? glfwGetKeyName(code, 0) : null;
    return printed != null && printed.matches("[a-z]")
        ? printed.charAt(0)
        : (char) (code - GLFW_KEY_A + 'a');
  }

  /**
   * Has the input method on only in a text field. Takes the window's size in screen coordinates.
   */
  void follow(int width, int height) {
    DeviceEvents.Caret now = devices.mode() == InputMode.TEXT ? devices.caret() : null;
    if ((now == null) != (told == null)) {
      if (now == null) {
        glfwResetPreeditText(window);
        windowChanged();
      }
      system.useInputMethod(now != null);
    } else if (now == null && repeatAtSeconds < Math.min(settledAtSeconds, glfwGetTime())) {
      repeatAtSeconds = glfwGetTime() + REPEAT_SECONDS;
      system.useInputMethod(false);
    }
    if (Objects.equals(now, told)) {
      return;
    }
    told = now;
    if (now != null) {
      glfwSetPreeditCursorRectangle(
          window,
          (int) (now.x() * width),
          (int) (now.top() * height),
          1,
          (int) (now.height() * height));
    }
  }
}
