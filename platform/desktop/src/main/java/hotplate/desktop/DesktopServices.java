package hotplate.desktop;

import hotplate.api.audio.AudioOutput;
import hotplate.api.command.Subcommand;
import hotplate.api.online.Clipboard;
import hotplate.api.settings.Bindings;
import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;
import hotplate.api.storage.Folders;
import hotplate.desktop.doctor.Doctor;
import hotplate.desktop.input.InputRouter;
import hotplate.desktop.settings.SavedSettings;
import hotplate.desktop.window.GlfwClipboard;
import hotplate.desktop.window.GlfwDisplay;
import hotplate.gpu.Adapter;
import hotplate.gpu.Display;
import hotplate.gpu.Gpu;
import hotplate.gpu.InputDevices;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/**
 * Registers the settings, the input devices, the GPU, the display, the clipboard, {@code doctor}
 * and {@code shortcut}. They share one component because the settings choose the GPU, and also list
 * the GPUs to choose from.
 */
@Component(service = {})
public final class DesktopServices {
  private final Gpu gpu;
  private final GlfwDisplay display;
  private final List<ServiceRegistration<?>> registrations;

  /** Reads no file and loads no native library. */
  @Activate
  public DesktopServices(BundleContext context, @Reference Folders folders) {
    SavedSettings settings = new SavedSettings(folders.settings(), this::gpuNames);
    InputRouter router = new InputRouter(settings, settings);
    gpu = Gpu.standalone(() -> settings.get(Setting.GPU), folders.cache());
    display = new GlfwDisplay(gpu, settings, router);
    Subcommand doctor = () -> new Doctor(gpu, display, settings, folders, audio(context));
    registrations =
        List.of(
            context.registerService(Settings.class, settings, null),
            context.registerService(Bindings.class, router.bindings(), null),
            context.registerService(InputDevices.class, router, null),
            context.registerService(Gpu.class, gpu, null),
            context.registerService(Display.class, display, null),
            context.registerService(Clipboard.class, new GlfwClipboard(display), null),
            context.registerService(
                Subcommand.class,
                doctor,
                FrameworkUtil.asDictionary(Map.of(Subcommand.PATH, "doctor"))),
            context.registerService(
                Subcommand.class,
                DesktopServices::shortcut,
                FrameworkUtil.asDictionary(Map.of(Subcommand.PATH, "shortcut"))));
  }

  private static ShortcutCommand shortcut() {
    return new ShortcutCommand(
        Path.of(System.getProperty("hotplate.install", "")),
        System.getProperty("hotplate.game", "hotplate"),
        System.getenv());
  }

  private List<String> gpuNames() {
    return gpu.adapters().stream().filter(Adapter::usable).map(Adapter::name).distinct().toList();
  }

  private static Optional<AudioOutput> audio(BundleContext context) {
    return Optional.ofNullable(context.getServiceReference(AudioOutput.class))
        .map(context::getService);
  }

  /**
   * Stops the users first. NVIDIA's driver aborts a process that ends with a device alive. A window
   * still open belongs to a main thread that may be drawing, so then Vulkan is left to its owner.
   */
  @Deactivate
  public void deactivate() {
    registrations.forEach(ServiceRegistration::unregister);
    if (display.window().isEmpty()) {
      gpu.close();
    }
  }
}
