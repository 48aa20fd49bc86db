package hotplate.gpu;

import hotplate.api.problem.ProblemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.lwjgl.vulkan.VkInstance;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The process's way to Vulkan. A resident service: nothing is loaded until a method needs it. Any
 * thread may call it.
 */
@ProviderType
public interface Gpu extends AutoCloseable {

  /** Vulkan outside the framework, on the best device and with no cache. The caller closes it. */
  static Gpu standalone(boolean validate) {
    Gpu gpu = new LazyGpu(() -> "", Optional.empty());
    if (validate) {
      gpu.enableValidation();
    }
    return gpu;
  }

  /**
   * Vulkan outside the framework. The caller closes it.
   *
   * @param wantedName gives part of a device's name, or an empty string for the best device
   * @param cacheFolder where compiled pipelines are kept between runs
   */
  static Gpu standalone(Supplier<String> wantedName, Path cacheFolder) {
    return new LazyGpu(wantedName, Optional.of(cacheFolder));
  }

  /**
   * Turns on the validation layer, synchronization included.
   *
   * @throws IllegalStateException if Vulkan has already started without it
   */
  void enableValidation();

  /**
   * Whether the validation layer is installed.
   *
   * @throws ProblemException if there is no driver
   */
  boolean canValidate();

  /** Starts opening the device on another thread. A failure waits for {@link #device()}. */
  void prepare();

  /**
   * The device, opened on first use. Users close what they make on it, never the device.
   *
   * @throws ProblemException if there is no usable driver; it says what to install
   */
  Device device();

  /** The device if it is open. This never starts Vulkan. */
  Optional<Device> openedDevice();

  /**
   * The instance, made on first use.
   *
   * @throws ProblemException if there is no driver
   */
  VkInstance instance();

  /** Every physical device, best first; empty where Vulkan is missing. Opens no device. */
  List<Adapter> adapters();

  /** The adapter that {@link #device()} would open now; empty where none is usable. */
  Optional<Adapter> chosenAdapter();

  /** Whether the open device was lost, or the settings now name another one. Cheap. */
  boolean deviceOutdated();

  /**
   * Destroys the device, once all its users have closed. The next {@link #device()} opens a fresh
   * one. The instance and the window's surface stay.
   */
  void closeDevice();

  /**
   * Passes over the open device's adapter from now on, if another one is usable. The device is then
   * outdated.
   *
   * @return the adapter that comes next; empty if there is none, and nothing has changed
   * @since 1.1
   */
  default Optional<Adapter> rejectAdapter() {
    return Optional.empty();
  }

  /** How many warnings and errors the validation layer has given, during shutdown too. */
  int validationMessageCount();

  /** The first hundred of those messages. Each is logged as well. */
  List<String> validationMessages();

  /** Destroys the device and the instance, after the window. For the owner alone; idempotent. */
  @Override
  void close();
}
