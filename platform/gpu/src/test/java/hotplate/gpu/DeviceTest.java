package hotplate.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.system.MemoryStack.stackGet;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSwapchain.VK_SUBOPTIMAL_KHR;
import static org.lwjgl.vulkan.VK10.*;

import hotplate.gpu.GpuBuffer.Memory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;

class DeviceTest {
  private static final int COPYABLE =
      VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;

  private final AtomicReference<String> wantedName = new AtomicReference<>("");
  @TempDir Path cache;
  private Gpu gpu;

  @BeforeEach
  void open() {
    gpu = Gpu.standalone(wantedName::get, cache);
    gpu.enableValidation();
  }

  @AfterEach
  void closesInSilence() {
    gpu.close();
    assertThat(gpu.validationMessages()).isEmpty();
  }

  private void copy(GpuBuffer from, GpuBuffer to) {
    try (MemoryStack stack = stackPush()) {
      VkBufferCopy.Buffer all = VkBufferCopy.calloc(1, stack).size(from.sizeBytes());
      gpu.device().runOnce(commands -> vkCmdCopyBuffer(commands, from.handle(), to.handle(), all));
    }
  }

  @Test
  void dataGoesUpAndComesBackAndNothingIsLeft() {
    int stackLevel = stackGet().getPointer();
    Device device = gpu.device();
    GpuBuffer up = device.createBuffer(1024, COPYABLE, Memory.UPLOAD);
    try (up;
        GpuBuffer there = device.createBuffer(1024, COPYABLE, Memory.DEVICE);
        GpuBuffer back = device.createBuffer(1024, COPYABLE, Memory.READBACK)) {
      up.mapped().putFloat(1020, 2.5f);
      copy(up, there);
      copy(there, back);
      assertThat(back.mapped().getFloat(1020)).isEqualTo(2.5f);
      assertThat(device.memoryUse().allocations()).isEqualTo(3);
      assertThat(device.memoryUse().allocatedBytes()).isGreaterThanOrEqualTo(3072);
    }
    assertThat(device.memoryUse().allocatedBytes()).isZero();
    assertThatIllegalStateException().isThrownBy(up::mapped);
    assertThat(stackGet().getPointer()).isEqualTo(stackLevel);
  }

  @Test
  void timestampsAreUnknownUntilWritten() {
    try (Timestamps timestamps = gpu.device().createTimestamps(2)) {
      assertThat(timestamps.millisBetween(0, 1)).isNaN();
      gpu.device()
          .runOnce(
              commands -> {
                timestamps.reset(commands);
                timestamps.write(commands, 0);
                timestamps.write(commands, 1);
              });
      assertThat(timestamps.millisBetween(0, 1)).isFinite();
    }
  }

  @Test
  void aLostDeviceIsOutdatedAndAFreshOneTakesItsPlace() {
    gpu.prepare();
    Device lost = gpu.device();
    wantedName.set(lost.adapter().name());
    assertThat(gpu.deviceOutdated()).as("named, but the same device").isFalse();

    assertThatThrownBy(
            () -> lost.runOnce(commands -> VulkanException.check(VK_ERROR_DEVICE_LOST, "a call")))
        .isInstanceOf(DeviceLostException.class)
        .hasMessage("a call failed with VK_ERROR_DEVICE_LOST");
    assertThat(gpu.deviceOutdated()).isTrue();

    gpu.closeDevice();
    assertThat(gpu.openedDevice()).isEmpty();
    assertThat(gpu.device()).isNotSameAs(lost);
    assertThat(gpu.deviceOutdated()).isFalse();
  }

  @Test
  void successCodesPassAndErrorsAreNamed() {
    assertThat(VulkanException.check(VK_SUBOPTIMAL_KHR, "present")).isEqualTo(VK_SUBOPTIMAL_KHR);
    assertThatThrownBy(() -> VulkanException.check(VK_ERROR_OUT_OF_DEVICE_MEMORY, "allocating"))
        .isInstanceOfSatisfying(VulkanException.class, e -> assertThat(e.outOfMemory()).isTrue())
        .hasMessage("allocating failed with VK_ERROR_OUT_OF_DEVICE_MEMORY");
  }

  @Test
  void thePipelineCacheIsKeptAndADamagedOneIsReplaced() throws IOException {
    gpu.device();
    gpu.closeDevice();
    Path file;
    try (Stream<Path> files = Files.list(cache)) {
      file = files.findFirst().orElseThrow();
    }
    byte[] saved = PipelineCache.read(file);
    assertThat(saved).as("at least Vulkan's header").hasSizeGreaterThanOrEqualTo(32);

    byte[] damaged = Files.readAllBytes(file);
    damaged[damaged.length / 2] ^= 1;
    Files.write(file, damaged);
    assertThat(PipelineCache.read(file)).isEmpty();
    gpu.device();
    gpu.closeDevice();
    assertThat(PipelineCache.read(file)).isEqualTo(saved);
  }
}
