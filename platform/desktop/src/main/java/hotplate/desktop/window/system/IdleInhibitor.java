package hotplate.desktop.window.system;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;

import java.nio.LongBuffer;
import org.lwjgl.system.MemoryStack;

/** Wayland's idle-inhibit protocol, which GLFW uses only in full screen. */
final class IdleInhibitor implements AutoCloseable {
  private static final int DESTROY = 0;
  private static final int CREATE_INHIBITOR = 1;

  private final WaylandClient client;
  private final long surface;

  /** Holds the protocol's description, which must outlive its objects. */
  private final MemoryStack tables = MemoryStack.create(512);

  private final long inhibitorInterface;
  private final long manager;
  private long inhibitor;

  IdleInhibitor(WaylandClient client, long surface) {
    this.client = client;
    this.surface = surface;
    long noTypes = memAddress(tables.longs(NULL, NULL));
    inhibitorInterface =
        describe("zwp_idle_inhibitor_v1", tables.longs(text("destroy"), text(""), noTypes));
    long types = memAddress(tables.longs(inhibitorInterface, NULL));
    manager =
        client.bind(
            describe(
                "zwp_idle_inhibit_manager_v1",
                tables.longs(
                    text("destroy"),
                    text(""),
                    noTypes,
                    text("create_inhibitor"),
                    text("no"),
                    types)));
  }

  /** A {@code wl_interface} with no events. Each request is a name, a signature and its types. */
  private long describe(String name, LongBuffer requests) {
    long versionAndCount = 1 | (long) (requests.remaining() / 3) << Integer.SIZE;
    return memAddress(tables.longs(text(name), versionAndCount, memAddress(requests), 0, NULL));
  }

  private long text(String text) {
    return memAddress(tables.ASCII(text));
  }

  void hold(boolean held) {
    if (held && inhibitor == NULL && manager != NULL) {
      inhibitor = client.create(manager, CREATE_INHIBITOR, inhibitorInterface, NULL, surface);
    } else if (!held) {
      destroy(inhibitor);
      inhibitor = NULL;
    }
  }

  private void destroy(long object) {
    if (object != NULL) {
      client.request(object, DESTROY);
      client.forget(object);
    }
  }

  @Override
  public void close() {
    hold(false);
    destroy(manager);
  }
}
