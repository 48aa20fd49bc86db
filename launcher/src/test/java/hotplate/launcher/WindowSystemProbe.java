package hotplate.launcher;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFWNativeWin32.glfwGetWin32Window;

import hotplate.desktop.window.system.WindowSystem;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;

/** A program that makes the calls which only a gamepad or a real input method would bring out. */
final class WindowSystemProbe {
  private WindowSystemProbe() {}

  public static void main(String[] args) {
    glfwInit();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    long window = glfwCreateWindow(100, 100, "Probe", 0, 0);
    try (WindowSystem system = WindowSystem.of(window)) {
      for (boolean on : new boolean[] {false, true, false}) {
        system.keepAwake(on);
        system.useInputMethod(on);
        glfwWaitEventsTimeout(0.1);
        if (glfwGetPlatform() == GLFW_PLATFORM_WIN32) {
          long context = APIUtil.apiCreateLibrary("imm32").getFunctionAddress("ImmGetContext");
          System.out.println(JNI.invokePP(glfwGetWin32Window(window), context) != 0);
        }
      }
    }
    glfwWaitEventsTimeout(0.1);
    glfwTerminate();
  }
}
