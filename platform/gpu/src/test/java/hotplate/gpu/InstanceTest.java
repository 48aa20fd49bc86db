package hotplate.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.*;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;

import hotplate.api.problem.ProblemException;
import hotplate.gpu.libc.NativeVariable;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

class InstanceTest {
  @Test
  void noDriverIsOneSentenceThatSaysWhatToInstall(@TempDir Path empty) {
    String none = empty.resolve("none.json").toString();
    try (var old = new NativeVariable("VK_ICD_FILENAMES", none);
        var recent = new NativeVariable("VK_DRIVER_FILES", none);
        Gpu gpu = Gpu.standalone(false)) {
      gpu.prepare();
      assertThat(gpu.chosenAdapter()).isEmpty();
      assertThatThrownBy(gpu::device)
          .isInstanceOf(ProblemException.class)
          .hasMessageMatching("No Vulkan driver was found; install .*mesa-vulkan-drivers.*\\.");
    }
  }

  @Test
  void missingLayersAreNamed(@TempDir Path empty) {
    try (var layers = new NativeVariable("VK_LAYER_PATH", empty.toString());
        Gpu gpu = Gpu.standalone(true)) {
      assertThatThrownBy(gpu::device)
          .isInstanceOf(ProblemException.class)
          .hasMessageContaining("vulkan-validationlayers");
    }
  }

  @Test
  void moreExtensionsThanTheStackHoldsAreListed() {
    int many = 1000;
    Set<String> names =
        Adapters.extensionNames(
            (count, list) -> {
              count.put(0, many);
              for (int i = 0; list != null && i < many; i++) {
                MemoryUtil.memASCII("VK_EXT_" + i, true, list.get(i).extensionName());
              }
              return VK_SUCCESS;
            });
    assertThat(names).hasSize(many).contains("VK_EXT_999");
  }

  @Test
  void portabilityIsAskedForExactlyWhereItIsOffered() {
    try (MemoryStack stack = stackPush()) {
      var offered = Set.of(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
      assertThat(Instance.createInfo(offered, null, stack).flags())
          .isEqualTo(VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR);
      assertThat(Instance.createInfo(Set.of(), null, stack).flags()).isZero();
    }
  }
}
