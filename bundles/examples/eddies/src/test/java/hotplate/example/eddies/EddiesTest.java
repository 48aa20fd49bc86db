package hotplate.example.eddies;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.solver.SolverProvider;
import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.input.Input;
import hotplate.api.input.Pointer;
import hotplate.cpufluid.CpuFluid;
import hotplate.testkit.FolderContent;
import hotplate.testkit.GameContract;
import hotplate.testkit.TestContext;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EddiesTest {
  private final EddiesProvider provider = new EddiesProvider();

  private static TestContext context() {
    return new TestContext(Launch.of("eddies", Map.of()), new FolderContent())
        .withAir(new CpuFluid());
  }

  /** The mouse is dragged down the picture's middle. */
  private static List<Input> drag(int ticks) {
    Set<Pointer.Button> held = Set.of(Pointer.Button.PRIMARY);
    return IntStream.range(0, ticks)
        .mapToObj(tick -> new Pointer(0.5f, 0.45f + tick / 150f, 1.8f, "", true, held, Set.of(), 0))
        .map(pointer -> new Input(List.of(), pointer, ""))
        .toList();
  }

  @Test
  void aDragLeavesSmokeAndAWindBehindIt() {
    try (Game game = provider.start(context())) {
      drag(12).forEach(game::tick);
      AirGrid grid = SolverProvider.gridOf(game.snapshot().part("air"));

      assertThat(grid.windY(48, 29)).isGreaterThan(1);
      assertThat(grid.density(48, 29, Eddies.AMBER)).isGreaterThan(0.1f);
      assertThat(grid.density(6, 28, Eddies.TEAL)).as("at a vent").isGreaterThan(0.1f);
    }
  }

  @Test
  void aSnapshotLosesNothing() {
    GameContract.assertRestoresAtEveryTick(provider, EddiesTest::context, drag(8));
  }
}
