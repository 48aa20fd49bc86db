package hotplate.host.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.solver.Solver;
import hotplate.api.fluid.solver.SolverProvider;
import hotplate.api.game.Game;
import hotplate.api.problem.ProblemException;
import hotplate.gpu.VulkanException;
import hotplate.host.BareHost;
import hotplate.host.Tally;
import hotplate.host.simulation.Rig;
import hotplate.testkit.StillAir;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.BundleException;

class SolversTest {
  private static final int VK_ERROR_INITIALIZATION_FAILED = -3;

  private final Card card = new Card();
  @AutoClose private BareHost bare;
  private HostServices services;

  /** Still air on a GPU that fails where it is told to. */
  private static final class Card implements SolverProvider {
    Runnable opening = () -> {};
    Runnable stepping = () -> {};
    int opened;

    @Override
    public Solver solver(AirGrid start, AirOptions options) {
      opened++;
      opening.run();
      Solver still = new StillAir().solver(start, options);
      return (Solver)
          Proxy.newProxyInstance(
              getClass().getClassLoader(),
              new Class<?>[] {Solver.class},
              (self, method, arguments) -> {
                if (method.getName().equals("step")) {
                  stepping.run();
                }
                return method.invoke(still, arguments);
              });
    }

    @Override
    public String name() {
      return "vulkan";
    }

    @Override
    public boolean supports(AirOptions options) {
      return true;
    }

    @Override
    public boolean needsVulkan() {
      return true;
    }

    @Override
    public boolean accelerated() {
      return true;
    }

    @Override
    public String device() {
      return "Card";
    }
  }

  @BeforeEach
  void start(@TempDir Path home) throws BundleException {
    bare = new BareHost(home);
    bare.addGame(new Tally());
    bare.addSolver(card);
    services = bare.host().services();
  }

  private Engine open() {
    var engine =
        new Engine(services, new RunOptions(false, 8, 8, "", false, RunOptions.Storing.NOTHING));
    engine.open(GameStart.anew(Tally.LAUNCH));
    return engine;
  }

  private static Map<String, Object> play(Engine engine, int ticks) {
    Collections.nCopies(ticks, Rig.IDLE).forEach(engine::tick);
    return engine.ask(Game::state).orElseThrow();
  }

  private Map<String, Object> undisturbed(int ticks) {
    try (Engine engine = open()) {
      return play(engine, ticks);
    }
  }

  private List<String> notices() {
    return ShownNotices.of(services.notices());
  }

  @Test
  void aGameWhoseKernelsAreRefusedPlaysOnTheCpuWithOneNotice() {
    Map<String, Object> expected = undisturbed(30);
    card.opening =
        () -> {
          throw new ProblemException("Card cannot run the air's kernels", "play with --fluid cpu");
        };
    assertThat(undisturbed(30)).isEqualTo(expected);
    assertThat(notices())
        .containsExactly(
            "The air has moved to the still solver: Card cannot run the air's kernels.");
  }

  @Test
  void aVulkanCallThatFailsInMidGameMovesTheAirAndLosesNoTick() {
    Map<String, Object> expected = undisturbed(40);
    try (Engine engine = open()) {
      play(engine, 20);
      card.stepping = () -> VulkanException.check(VK_ERROR_INITIALIZATION_FAILED, "vkQueueSubmit");
      int opened = card.opened;
      assertThat(play(engine, 20)).isEqualTo(expected);
      assertThat(card.opened).isEqualTo(opened);
    }
    assertThat(notices()).singleElement().asString().contains("still solver", "vkQueueSubmit");
  }

  @Test
  void aBugInTheSolverIsNotHidden() {
    card.opening =
        () -> {
          throw new IllegalStateException("a bug");
        };
    assertThatThrownBy(this::open)
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("a bug");
    assertThat(notices()).isEmpty();
  }
}
