package hotplate.gpu;

import hotplate.gpu.libc.NativeVariable;

/**
 * Mesa's device-select layer looks for Wayland, and where there is no desktop session (a container,
 * CI, ssh) it prints an error each time. It only orders the devices, which is done here anyway.
 */
final class QuietLoader {
  private QuietLoader() {}

  static void skipDeviceSelectLayer() {
    if (System.getenv("XDG_RUNTIME_DIR") == null && System.getenv("NODEVICE_SELECT") == null) {
      NativeVariable.set("NODEVICE_SELECT", "1");
    }
  }
}
