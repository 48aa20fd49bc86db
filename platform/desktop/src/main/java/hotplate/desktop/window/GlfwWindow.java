package hotplate.desktop.window;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFWVulkan.glfwCreateWindowSurface;
import static org.lwjgl.glfw.GLFWVulkan.glfwGetPhysicalDevicePresentationSupport;
import static org.lwjgl.vulkan.KHRSurface.vkDestroySurfaceKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceSupportKHR;
import static org.lwjgl.vulkan.VK10.VK_FALSE;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import hotplate.api.problem.ProblemException;
import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;
import hotplate.desktop.input.DeviceEvents;
import hotplate.desktop.window.Screens.Area;
import hotplate.desktop.window.Screens.Screen;
import hotplate.desktop.window.system.WindowSystem;
import hotplate.gpu.Device;
import hotplate.gpu.Gpu;
import hotplate.gpu.Window;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;

/** Owns the GLFW window and its Vulkan surface. */
final class GlfwWindow implements Window {
  /** Gamepads cannot end a wait, so it is cut into slices shorter than a quick tap. */
  private static final double GAMEPAD_POLL_SECONDS = 0.02;

  private static final double SETTINGS_POLL_SECONDS = 0.4;

  private final Gpu gpu;
  private final Settings settings;
  private final BooleanSupplier followSettingsFile;
  private final Gamepads gamepads;
  private final Runnable afterClose;
  private final long handle;
  private final WindowSystem system;
  private final WindowEvents events;
  private final FullScreen fullScreen;
  private final ScreenSaver screenSaver;
  private final AtomicBoolean woken = new AtomicBoolean();
  private final long[] surface = {VK_NULL_HANDLE};
  private int refreshHertz;
  private double refreshStaleAtSeconds;
  private double settingsStaleAtSeconds;
  private boolean closed;

  /** Takes over a window that is still hidden, and shows it. */
  GlfwWindow(
      long handle,
      Gpu gpu,
      Settings settings,
      BooleanSupplier followSettingsFile,
      DeviceEvents devices,
      Gamepads gamepads,
      Runnable afterClose) {
    this.handle = handle;
    this.gpu = gpu;
    this.settings = settings;
    this.followSettingsFile = followSettingsFile;
    this.gamepads = gamepads;
    this.afterClose = afterClose;
    Area asked = Area.of(handle);
    Area windowed =
        Screens.workArea().map(work -> work.fit(asked.width(), asked.height())).orElse(asked);
    // Wayland lets no window place itself. GLFW notes the refusal and goes on.
    glfwSetWindowSize(handle, windowed.width(), windowed.height());
    glfwSetWindowPos(handle, windowed.x(), windowed.y());
    Icon.setOn(handle);
    system = WindowSystem.of(handle);
    events = new WindowEvents(handle, devices, system);
    fullScreen = new FullScreen(handle, system);
    screenSaver = new ScreenSaver(system::keepAwake);
    glfwShowWindow(handle);
    followFullScreen();
  }

  long handle() {
    requireOpen();
    return handle;
  }

  private void requireOpen() {
    if (closed) {
      throw new IllegalStateException("the window is closed");
    }
  }

  @Override
  public long surface() {
    Device device = gpu.device();
    if (!device.adapter().presents() || lacksWayland(device)) {
      throw cannotPresent(device);
    }
    if (surface[0] == VK_NULL_HANDLE
        && glfwCreateWindowSurface(gpu.instance(), handle(), null, surface) < 0) {
      throw cannotPresent(device);
    }
    int[] supported = {VK_FALSE};
    check(
        vkGetPhysicalDeviceSurfaceSupportKHR(
            device.vk().getPhysicalDevice(), device.queueFamily(), surface[0], supported),
        "vkGetPhysicalDeviceSurfaceSupportKHR");
    if (supported[0] == VK_FALSE) {
      throw cannotPresent(device);
    }
    return surface[0];
  }

  /** A Mesa that is built without Wayland crashes when it is asked about such a surface. */
  private boolean lacksWayland(Device device) {
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND
        && !glfwGetPhysicalDevicePresentationSupport(
            gpu.instance(), device.vk().getPhysicalDevice(), device.queueFamily());
  }

  @Override
  public void discardSurface() {
    if (surface[0] != VK_NULL_HANDLE) {
      vkDestroySurfaceKHR(gpu.instance(), surface[0], null);
      surface[0] = VK_NULL_HANDLE;
    }
  }

  @Override
  public boolean stallsWhileHidden() {
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
  }

  private ProblemException cannotPresent(Device device) {
    return new ProblemException(
        device.adapter().name() + " cannot draw on this display",
        "name another GPU that `hotplate doctor` lists as gpu in " + settings.file());
  }

  @Override
  public int widthPixels() {
    return events.widthPixels();
  }

  @Override
  public int heightPixels() {
    return events.heightPixels();
  }

  @Override
  public boolean minimised() {
    return events.iconified() || widthPixels() == 0 || heightPixels() == 0;
  }

  @Override
  public boolean focused() {
    return events.focused();
  }

  @Override
  public boolean closeRequested() {
    return glfwWindowShouldClose(handle());
  }

  @Override
  public int refreshHertz() {
    // Asking takes several round trips to the display server: too slow for every frame.
    if (glfwGetTime() >= refreshStaleAtSeconds) {
      refreshStaleAtSeconds = glfwGetTime() + 2;
      refreshHertz = Screens.under(Area.of(handle())).map(Screen::refreshHertz).orElse(0);
    }
    return refreshHertz > 0 ? refreshHertz : 60;
  }

  @Override
  public boolean pump(double waitSeconds) {
    requireOpen();
    boolean stirred = followSettings();
    stirred |= followFullScreen();
    double deadline = glfwGetTime() + waitSeconds;
    events.followMode();
    glfwPollEvents();
    while (true) {
      stirred |= events.deliver();
      boolean played = gamepads.poll();
      screenSaver.follow(played && focused(), glfwGetTime());
      stirred |= played;
      double left = deadline - glfwGetTime();
      if (woken.getAndSet(false) || stirred || !(left > 0) || closeRequested()) {
        return stirred;
      }
      boolean polling = gamepads.anyPlugged() && focused();
      glfwWaitEventsTimeout(Math.min(left, polling ? GAMEPAD_POLL_SECONDS : 1));
    }
  }

  private boolean followSettings() {
    if (glfwGetTime() < settingsStaleAtSeconds) {
      return false;
    }
    settingsStaleAtSeconds = glfwGetTime() + SETTINGS_POLL_SECONDS;
    return followSettingsFile.getAsBoolean();
  }

  /** Only with the focus, so as not to cover the editor or the other copy that made the change. */
  private boolean followFullScreen() {
    if (settings.get(Setting.FULL_SCREEN) == fullScreen.isOn() || !focused()) {
      return false;
    }
    fullScreen.toggle();
    events.measure();
    return true;
  }

  @Override
  public synchronized void wake() {
    if (!closed) {
      woken.set(true);
      glfwPostEmptyEvent();
    }
  }

  @Override
  public List<Path> takeDroppedFiles() {
    return events.takeDropped();
  }

  @Override
  public List<String> takeUnknownGamepads() {
    return gamepads.takeUnknown();
  }

  @Override
  public void setTitle(String title) {
    glfwSetWindowTitle(handle(), title);
  }

  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    discardSurface();
    events.close();
    system.close();
    glfwDestroyWindow(handle);
    afterClose.run();
  }
}
