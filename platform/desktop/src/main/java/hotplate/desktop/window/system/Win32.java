package hotplate.desktop.window.system;

import static org.lwjgl.glfw.GLFWNativeWin32.glfwGetWin32Window;
import static org.lwjgl.system.MemoryUtil.NULL;

/** Windows. While it is open, timed waits end within a millisecond, and not every 15.6. */
final class Win32 implements WindowSystem {
  private static final long TIMER_MILLIS = 1;
  private static final long IACE_DEFAULT = 0x10;
  private static final long ES_SYSTEM_AND_DISPLAY_REQUIRED = 0x3;

  private final NativeLibrary timers = new NativeLibrary("winmm.dll");
  private final NativeLibrary inputMethods = new NativeLibrary("imm32.dll");
  private final NativeLibrary kernel = new NativeLibrary("kernel32.dll");
  private final long hwnd;

  Win32(long window) {
    hwnd = glfwGetWin32Window(window);
    timers.call("timeBeginPeriod", TIMER_MILLIS);
  }

  /** Not by {@code GLFW_IME}, which changes the player's own choice of script in every program. */
  @Override
  public void useInputMethod(boolean used) {
    inputMethods.call("ImmAssociateContextEx", hwnd, NULL, used ? IACE_DEFAULT : 0);
  }

  @Override
  public void keepAwake(boolean awake) {
    if (awake) {
      // Without ES_CONTINUOUS this only restarts the idle timers.
      kernel.call("SetThreadExecutionState", ES_SYSTEM_AND_DISPLAY_REQUIRED);
    }
  }

  @Override
  public boolean needsBorderlessFullScreen() {
    return true;
  }

  @Override
  public void close() {
    timers.call("timeEndPeriod", TIMER_MILLIS);
  }
}
