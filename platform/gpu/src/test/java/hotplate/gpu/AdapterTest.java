package hotplate.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.gpu.Adapter.Kind;
import java.util.List;
import org.junit.jupiter.api.Test;

class AdapterTest {
  private static final Adapter SOFTWARE = adapter("llvmpipe", Kind.SOFTWARE, 64, true);
  private static final Adapter INTEGRATED = adapter("Intel Xe", Kind.INTEGRATED, 32, true);
  private static final Adapter SMALL = adapter("GeForce 3060", Kind.DISCRETE, 6, true);
  private static final Adapter LARGE = adapter("GeForce 3060 Ti", Kind.DISCRETE, 8, true);
  private static final Adapter BLIND = adapter("Compute card", Kind.DISCRETE, 80, false);
  private static final Adapter OLD =
      new Adapter(0, "Old card", Kind.DISCRETE, "1.1.0", "", 1L << 40, true, List.of("Vulkan 1.2"));
  private static final List<Adapter> ALL = List.of(OLD, SOFTWARE, BLIND, INTEGRATED, SMALL, LARGE);

  private static Adapter adapter(String name, Kind kind, long gigabytes, boolean presents) {
    return new Adapter(0, name, kind, "1.3.0", "", gigabytes << 30, presents, List.of());
  }

  @Test
  void theBestComesFirst() {
    assertThat(ALL.stream().sorted(Adapter.BEST_FIRST))
        .containsExactly(LARGE, SMALL, INTEGRATED, BLIND, SOFTWARE, OLD);
    assertThat(Adapter.choose(ALL, "")).contains(LARGE);
  }

  @Test
  void microsoftsLayerOverDirect3dComesAfterEveryRealDriver() {
    var layer =
        new Adapter(
            0,
            "Microsoft Direct3D12 (GeForce 3060)",
            Kind.DISCRETE,
            "1.2.0",
            "Dozen Mesa 24.1",
            22L << 30,
            true,
            List.of());
    assertThat(List.of(SOFTWARE, layer, INTEGRATED, SMALL).stream().sorted(Adapter.BEST_FIRST))
        .containsExactly(SMALL, INTEGRATED, layer, SOFTWARE);
    assertThat(Adapter.choose(List.of(layer, SMALL), "3060")).contains(SMALL);
  }

  @Test
  void aNameOrAPartOfOneOverridesThat() {
    assertThat(Adapter.choose(ALL, " intel ")).contains(INTEGRATED);
    assertThat(Adapter.choose(ALL, "GeForce 3060")).contains(SMALL);
  }

  @Test
  void anAbsentOrUnusableOneGivesWayToTheBest() {
    assertThat(Adapter.choose(ALL, "Radeon")).contains(LARGE);
    assertThat(Adapter.choose(ALL, "Old card")).contains(LARGE);
  }

  @Test
  void withNoneUsableOneSentenceSaysWhatIsLacking() {
    assertThat(Adapter.choose(List.of(OLD), "")).isEmpty();
    assertThat(LazyGpu.unusable(List.of(OLD)))
        .hasMessageStartingWith("Old card lacks Vulkan 1.2; install");
  }
}
