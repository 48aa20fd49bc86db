package hotplate.fluid;

import static hotplate.api.fluid.AirOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirOptions.Stepping;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.FluidProvider;
import hotplate.api.fluid.solver.RingScene;
import hotplate.api.fluid.solver.SolverProvider;
import hotplate.api.problem.ProblemException;
import hotplate.gpu.GpuBuffer;
import hotplate.testkit.AirScenes;
import hotplate.testkit.FluidContract;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.lwjgl.vulkan.VkBufferCopy;

class VulkanFluidTest extends FluidContract {
  @RegisterExtension static final ValidatedGpu GPU = new ValidatedGpu();

  @Override
  protected SolverProvider provider() {
    return GPU.provider();
  }

  @Override
  protected boolean loadsInPlace() {
    return true;
  }

  @Test
  @Tag("full")
  void theOtherMethodsLoadInPlaceToo() {
    assertLoadable(DEFAULT.with(Stepping.PROJECTION));
    assertLoadable(DEFAULT.with(AirOptions.Model.CLASSIC).withIterations(10));
  }

  @Test
  @Tag("full")
  void theOtherMethodsAreRestorableToo() {
    assertRestorable(DEFAULT.with(Stepping.PROJECTION), 14);
    assertRestorable(DEFAULT.with(AirOptions.Model.CLASSIC).withIterations(10), 14);
  }

  @Test
  void theViewNamesBuffersThatHoldTheAirAsItIsNow() {
    AirGrid grid = AirScenes.rubble(19, 17, 3);
    try (Air air = provider().open(grid, DEFAULT)) {
      air.setCell(18, 16, Cell.SPACE);
      AirScenes.run(air, 3);
      var view = (AirView.OnDevice) air.view();
      ByteBuffer gases = copyOf(view.gases(), 8 * 19 * 17);
      ByteBuffer wind = copyOf(view.wind(), 8 * 19 * 17);
      ByteBuffer cells = copyOf(view.cells(), 19 * 17);
      AirGrid now = AirScenes.gridOf(air);
      assertThat(gases.asFloatBuffer()).isEqualTo(FloatBuffer.wrap(now.gases()));
      assertThat(wind.asFloatBuffer()).isEqualTo(FloatBuffer.wrap(now.wind()));
      assertThat(cells).isEqualTo(ByteBuffer.wrap(now.cells()));

      assertThat(air.load(air.snapshot())).isTrue();
      assertThat(air.view()).as("the buffers after a load").isEqualTo(view);
    }
  }

  private static ByteBuffer copyOf(long buffer, int bytes) {
    try (GpuBuffer copy =
            GPU.device()
                .createBuffer(bytes, VK_BUFFER_USAGE_TRANSFER_DST_BIT, GpuBuffer.Memory.READBACK);
        var region = VkBufferCopy.calloc(1).size(bytes)) {
      GPU.device().runOnce(commands -> vkCmdCopyBuffer(commands, buffer, copy.handle(), region));
      return ByteBuffer.allocate(bytes).order(ByteOrder.nativeOrder()).put(copy.mapped()).flip();
    }
  }

  @Test
  void theGasModelTakesAtMost64BytesACell() {
    try (Air air = provider().open(RingScene.full(256), DEFAULT)) {
      air.step();
      assertThat(report("gas, bytes a cell", GPU.device().memoryUse().allocatedBytes() / 65536.0))
          .isLessThan(64);
    }
  }

  @Test
  void aGridThatDoesNotFitOrADeviceTooWeakIsRefusedByName() {
    var small = new Limits("Tiny", false, 1024, 32768, 8, 1 << 27, 1 << 28);
    assertThatThrownBy(() -> small.require(4096, 4096))
        .isInstanceOf(ProblemException.class)
        .hasMessageContainingAll("4096 by 4096", "Tiny", "smaller grid");
    var weak = new Limits("Weak", false, 128, 16384, 4, 1 << 27, 1 << 30);
    assertThatThrownBy(() -> weak.require(16, 16))
        .isInstanceOf(ProblemException.class)
        .hasMessageContainingAll("Weak", "--fluid cpu");
  }

  @Test
  void itIsTheDefaultOnlyOnARealGpuOrForTheClassicModel() {
    List<FluidProvider> both = List.of(provider(), new hotplate.cpufluid.CpuFluid());
    assertThat(FluidProvider.choose(both, DEFAULT, true).name())
        .isEqualTo(GPU.device().adapter().software() ? "cpu" : "vulkan");
    assertThat(FluidProvider.choose(both, DEFAULT, false).name()).isEqualTo("cpu");
    assertThat(FluidProvider.choose(both, DEFAULT.with(AirOptions.Model.CLASSIC), false).name())
        .isEqualTo("vulkan");
  }
}
