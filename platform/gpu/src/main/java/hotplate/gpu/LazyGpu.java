package hotplate.gpu;

import hotplate.api.problem.ProblemException;
import hotplate.gpu.libc.NativeHeap;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkInstance;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes the instance and the device when they are first asked for. */
final class LazyGpu implements Gpu {
  private static final Logger LOG = LoggerFactory.getLogger(LazyGpu.class);

  private final Supplier<String> wantedName;
  private final Optional<Path> cacheFolder;
  private final Validation validation = new Validation();
  private final Set<Adapter> rejected = new HashSet<>();
  private boolean validate;
  private boolean closed;
  private @Nullable Instance instance;
  private @Nullable Device device;

  /** Cleared on closing, so that a starting thread that runs late reopens nothing. */
  private volatile boolean preparing;

  /** The last wanted name that is known to lead to the open device. */
  private String satisfiedName = "";

  LazyGpu(Supplier<String> wantedName, Optional<Path> cacheFolder) {
    this.wantedName = wantedName;
    this.cacheFolder = cacheFolder;
  }

  @Override
  public synchronized void enableValidation() {
    if (instance != null && !validate) {
      throw new IllegalStateException("validation must be enabled before Vulkan starts");
    }
    validate = true;
  }

  @Override
  public synchronized boolean canValidate() {
    started();
    return Instance.hasValidationLayer();
  }

  @Override
  public void prepare() {
    preparing = true;
    Thread thread = new Thread(this::openQuietly, "hotplate-vulkan-start");
    thread.setDaemon(true);
    thread.start();
  }

  private synchronized void openQuietly() {
    try {
      if (preparing) {
        device();
      }
    } catch (RuntimeException e) {
      LOG.debug("Vulkan did not start early; its first user will be told why", e);
    }
  }

  @Override
  public synchronized Device device() {
    if (device == null) {
      Instance started = started();
      String name = wantedName.get();
      Adapter adapter = chosenAdapter().orElseThrow(() -> unusable(started.adapters()));
      if (adapter.software()) {
        NativeHeap.keepFreedPages();
      }
      device = new Device(started, adapter, cacheFolder);
      satisfy(name, adapter);
      LOG.debug("Opened {} ({})", adapter.name(), adapter.driver());
    }
    return device;
  }

  private void satisfy(String name, Adapter adapter) {
    satisfiedName = name;
    if (!adapter.answersTo(name) && rejected.isEmpty()) {
      LOG.warn("No usable GPU is named \"{}\"; using {}.", name, adapter.name());
    }
  }

  static ProblemException unusable(List<Adapter> adapters) {
    if (adapters.isEmpty()) {
      return Instance.noDriver();
    }
    Adapter best = adapters.get(0);
    return new ProblemException(
        best.name() + " lacks " + String.join(" and ", best.lacks()), Instance.driverRemedy());
  }

  private Instance started() {
    if (closed) {
      throw new IllegalStateException("Vulkan has been shut down");
    }
    if (instance == null) {
      instance = new Instance(validate ? validation : null);
    }
    return instance;
  }

  @Override
  public synchronized Optional<Device> openedDevice() {
    return Optional.ofNullable(device);
  }

  @Override
  public synchronized VkInstance instance() {
    Instance started = started();
    if (started.adapters().isEmpty()) {
      throw Instance.noDriver();
    }
    return started.vk();
  }

  @Override
  public synchronized List<Adapter> adapters() {
    try {
      return started().adapters();
    } catch (ProblemException noDriver) {
      return List.of();
    }
  }

  @Override
  public synchronized Optional<Adapter> chosenAdapter() {
    return Adapter.choose(
        adapters().stream().filter(each -> !rejected.contains(each)).toList(), wantedName.get());
  }

  @Override
  public synchronized Optional<Adapter> rejectAdapter() {
    if (device == null) {
      return Optional.empty();
    }
    rejected.add(device.adapter());
    Optional<Adapter> next = chosenAdapter();
    if (next.isEmpty()) {
      rejected.remove(device.adapter());
    }
    return next;
  }

  @Override
  public synchronized boolean deviceOutdated() {
    if (device == null) {
      return false;
    }
    String name = wantedName.get();
    if (!name.equals(satisfiedName) && chosenAdapter().equals(Optional.of(device.adapter()))) {
      satisfy(name, device.adapter());
    }
    return device.lost() || rejected.contains(device.adapter()) || !name.equals(satisfiedName);
  }

  @Override
  public synchronized void closeDevice() {
    preparing = false;
    Device closing = device;
    device = null;
    if (closing != null) {
      closing.destroy();
    }
  }

  @Override
  public int validationMessageCount() {
    return validation.count();
  }

  @Override
  public List<String> validationMessages() {
    return validation.messages();
  }

  @Override
  public synchronized void close() {
    closed = true;
    closeDevice();
    if (instance != null) {
      instance.close();
      instance = null;
    }
  }
}
