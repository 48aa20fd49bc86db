package hotplate.desktop.window.system;

import static org.lwjgl.glfw.GLFWNativeWayland.glfwGetWaylandWindow;
import static org.lwjgl.system.MemoryUtil.NULL;

import org.jspecify.annotations.Nullable;

/** A Wayland compositor, with either version of the text input protocol. */
final class Wayland implements WindowSystem {
  private static final int V3_ENABLE = 1;
  private static final int V3_DISABLE = 2;
  private static final int V3_COMMIT = 7;
  private static final int V1_ACTIVATE = 0;
  private static final int V1_DEACTIVATE = 1;
  private static final int V1_SHOW_PANEL = 2;
  private static final int V1_HIDE_PANEL = 3;

  private final WaylandClient client = new WaylandClient();
  private final long surface;
  private final long textInputV3;
  private final long textInputV1;
  private long seat;
  private long unread;
  private @Nullable IdleInhibitor inhibitor;

  Wayland(long window) {
    surface = glfwGetWaylandWindow(window);
    textInputV3 = proxyOf(window, "zwp_text_input_v3");
    textInputV1 = textInputV3 == NULL ? proxyOf(window, "zwp_text_input_v1") : NULL;
  }

  /** A proxy begins with its interface, and that with its name. */
  private static long proxyOf(long window, String name) {
    return WindowFields.find(
        window, (memory, field) -> memory.hasText(memory.pointerAt(memory.pointerAt(field)), name));
  }

  @Override
  public void useInputMethod(boolean used) {
    muteTextInput(!used);
    if (textInputV3 != NULL) {
      client.request(textInputV3, used ? V3_ENABLE : V3_DISABLE);
      client.request(textInputV3, V3_COMMIT);
    } else if (textInputV1 != NULL) {
      if (seat == NULL) {
        seat = client.bind(client.builtInInterface("wl_seat"));
      }
      client.request(textInputV1, used ? V1_SHOW_PANEL : V1_HIDE_PANEL);
      if (seat != NULL) {
        client.request(textInputV1, used ? V1_ACTIVATE : V1_DEACTIVATE, seat, surface);
      }
    }
  }

  /** GLFW would answer the text input's events by turning it on again. */
  private void muteTextInput(boolean muted) {
    long textInput = textInputV3 == NULL ? textInputV1 : textInputV3;
    if (muted && unread == NULL && textInput != NULL) {
      unread = client.divertEvents(textInput);
    } else if (!muted && unread != NULL) {
      client.restoreEvents(textInput, unread);
      unread = NULL;
    }
  }

  @Override
  public void keepAwake(boolean awake) {
    if (inhibitor == null) {
      inhibitor = new IdleInhibitor(client, surface);
    }
    inhibitor.hold(awake);
  }

  @Override
  public void close() {
    if (inhibitor != null) {
      inhibitor.close();
    }
    muteTextInput(false);
    client.forget(seat);
  }
}
