package hotplate.fluid;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.gpu.Device;
import hotplate.gpu.Gpu;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * One device for a class of tests. After each, validation must be silent and all memory freed. On a
 * machine that has no validation layer, set {@code -Dhotplate.test.validate=false}.
 */
final class ValidatedGpu implements AfterEachCallback, AfterAllCallback {
  private final Gpu gpu =
      Gpu.standalone(Boolean.parseBoolean(System.getProperty("hotplate.test.validate", "true")));

  Device device() {
    return gpu.device();
  }

  VulkanFluid provider() {
    return new VulkanFluid(gpu);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    assertThat(gpu.validationMessages()).isEmpty();
    assertThat(device().memoryUse().allocations()).isZero();
  }

  /** Destroying the device makes validation name every object that is left. */
  @Override
  public void afterAll(ExtensionContext context) {
    gpu.close();
    assertThat(gpu.validationMessages()).isEmpty();
  }
}
