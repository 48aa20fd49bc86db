package hotplate.gpu;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A physical device, as its driver describes it.
 *
 * @param index its place in the loader's list
 * @param vulkanVersion such as {@code 1.3.230}
 * @param driver the driver's name and version, or empty
 * @param memoryBytes the size of its largest device-local heap
 * @param presents whether it offers swapchains
 * @param lacks what keeps Hotplate from using it, such as {@code Vulkan 1.2}; empty if nothing does
 */
public record Adapter(
    int index,
    String name,
    Kind kind,
    String vulkanVersion,
    String driver,
    long memoryBytes,
    boolean presents,
    List<String> lacks) {

  static final Comparator<Adapter> BEST_FIRST =
      Comparator.comparing((Adapter adapter) -> !adapter.usable())
          .thenComparing(Adapter::software)
          .thenComparing(adapter -> !adapter.presents())
          .thenComparing(Adapter::translated)
          .thenComparing(Adapter::kind)
          .thenComparing(Comparator.comparingLong(Adapter::memoryBytes).reversed())
          .thenComparingInt(Adapter::index);

  /** Kinds of device, in order of preference. */
  public enum Kind {
    DISCRETE,
    INTEGRATED,
    VIRTUAL,
    OTHER,
    SOFTWARE
  }

  /** Copies the list. */
  public Adapter {
    lacks = List.copyOf(lacks);
  }

  /** Whether Hotplate can run on it. */
  public boolean usable() {
    return lacks.isEmpty();
  }

  /** Whether it is a driver that runs on the CPU. */
  public boolean software() {
    return kind == Kind.SOFTWARE;
  }

  /** Microsoft's layer over Direct3D 12 lists each GPU again, and may claim more memory for it. */
  private boolean translated() {
    return driver.startsWith("Dozen");
  }

  boolean answersTo(String wantedName) {
    return name.toLowerCase(Locale.ROOT).contains(wantedName.strip().toLowerCase(Locale.ROOT));
  }

  /** The usable adapter of that name, else the best whose name holds it, else the best of all. */
  static Optional<Adapter> choose(List<Adapter> adapters, String wantedName) {
    return adapters.stream()
        .filter(Adapter::usable)
        .min(
            Comparator.comparing((Adapter each) -> !each.name.equalsIgnoreCase(wantedName.strip()))
                .thenComparing(each -> !each.answersTo(wantedName))
                .thenComparing(BEST_FIRST));
  }
}
