package hotplate.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.lwjgl.vulkan.VK10.*;

import org.junit.jupiter.api.Test;

class ValidationTest {
  @Test
  void plantedHazardIsReported() {
    try (Gpu gpu = Gpu.standalone(true);
        GpuBuffer buffer =
            gpu.device()
                .createBuffer(256, VK_BUFFER_USAGE_TRANSFER_DST_BIT, GpuBuffer.Memory.DEVICE)) {
      gpu.device().runOnce(commands -> vkCmdFillBuffer(commands, buffer.handle(), 0, 256, 1));
      assertThat(gpu.validationMessages()).isEmpty();

      gpu.device()
          .runOnce(
              commands -> {
                vkCmdFillBuffer(commands, buffer.handle(), 0, 256, 1);
                vkCmdFillBuffer(commands, buffer.handle(), 0, 256, 2);
              });

      assertThat(gpu.validationMessageCount()).isPositive();
      assertThat(gpu.validationMessages()).allMatch(message -> message.contains("SYNC-HAZARD"));
    }
  }

  @Test
  void cannotBeTurnedOnTooLate() {
    try (Gpu gpu = Gpu.standalone(false)) {
      assertThat(gpu.adapters()).isNotEmpty();
      assertThatIllegalStateException().isThrownBy(gpu::enableValidation);
    }
  }
}
