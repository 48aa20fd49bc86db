import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.solver.RingScene;
import hotplate.api.fluid.solver.SolverProvider;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * Times the built CPU solver beside 1.0.0's, turn about in one JVM, with syncs as in a game. From
 * the checkout's root, after a build:
 *
 * <pre>
 * java @launcher/src/main/dist/bin/java.options -cp platform/api/target/hotplate-api.jar \
 *     benchmarks/fluid/CpuSteps.java [ring|ship|fire|breach]...
 * </pre>
 */
public class CpuSteps {
  private static final String RELEASED =
      "launcher/src/test/resources/releases/1.0.0/bundles/hotplate-cpu-fluid.jar";
  private static final String BUILT = "bundles/cpu-fluid/target/hotplate-cpu-fluid.jar";
  private static final int SHIP_SIDE = 512;
  private static final int ROOM_SIDE = 64;

  public static void main(String[] args) throws Exception {
    List<SolverProvider> providers = List.of(load(RELEASED), load(BUILT));
    System.out.println(providers.get(1).device());
    for (String scene : args.length > 0 ? args : "ring ship fire breach".split(" ")) {
      switch (scene) {
        case "ring" -> compare(scene, providers, RingScene.stirred(256), 100, air -> {});
        case "ship" -> compare(scene, providers, ship(), 20, CpuSteps::breathe);
        case "fire" -> compare(scene, providers, ship(), 20, CpuSteps::burn);
        case "breach" -> compare(scene, providers, ship(), 20, CpuSteps::leak);
        default -> throw new IllegalArgumentException("no scene is called " + scene);
      }
    }
  }

  private static SolverProvider load(String jar) throws Exception {
    var loader = new URLClassLoader(new URL[] {Path.of(jar).toUri().toURL()});
    return (SolverProvider)
        loader.loadClass("hotplate.cpufluid.CpuFluid").getConstructor().newInstance();
  }

  /** Prints the median step of the later half of some rounds, each two syncs long. */
  private static void compare(
      String scene, List<SolverProvider> providers, AirGrid grid, int rounds, Consumer<Air> tick) {
    int steps = 2 * Air.SYNC_STEPS;
    List<Air> airs = providers.stream().map(each -> each.open(grid, AirOptions.DEFAULT)).toList();
    double[][] ms = new double[airs.size()][rounds];
    for (int round = 0; round < rounds; round++) {
      for (int each = 0; each < airs.size(); each++) {
        long start = System.nanoTime();
        for (int step = 0; step < steps; step++) {
          tick.accept(airs.get(each));
          airs.get(each).step();
        }
        ms[each][round] = (System.nanoTime() - start) / 1e6 / steps;
      }
    }
    airs.forEach(Air::close);
    double released = laterMedian(ms[0]);
    double built = laterMedian(ms[1]);
    System.out.printf(
        Locale.ROOT,
        "%-7s 1.0.0 %7.3f ms, now %7.3f ms: %.2f times as fast%n",
        scene,
        released,
        built,
        released / built);
  }

  private static double laterMedian(double[] samples) {
    double[] later = Arrays.copyOfRange(samples, samples.length / 2, samples.length);
    Arrays.sort(later);
    return later[later.length / 2];
  }

  /** Code Bread's largest ship, in 64 rooms. The doors between two decks of them are shut. */
  private static AirGrid ship() {
    var grid = new AirGrid(SHIP_SIDE, SHIP_SIDE);
    for (int y = 0; y < SHIP_SIDE; y++) {
      for (int x = 0; x < SHIP_SIDE; x++) {
        boolean door = x >= ROOM_SIDE && y % ROOM_SIDE / 8 == 4;
        boolean wall = y % ROOM_SIDE < 4 || (x % ROOM_SIDE < 4 && !door);
        grid.setCell(x, y, wall ? Cell.SOLID : Cell.AIR);
        grid.setGases(x, y, wall ? 0 : 1, 0);
      }
    }
    return grid;
  }

  /** Four people, each on another deck. */
  private static void breathe(Air air) {
    for (int person = 0; person < 4; person++) {
      var head = new Disc(8 + 32 * person, 8 + 32 * person, 1);
      air.add(head, -0.2 * Air.STEP_SECONDS, 0.2 * Air.STEP_SECONDS);
      air.probe(person, head);
    }
  }

  private static void burn(Air air) {
    breathe(air);
    air.add(new Disc(56, 56, 1), -0.8 * Air.STEP_SECONDS, 0.2 * Air.STEP_SECONDS);
  }

  /** A hole on every deck: no air is still. */
  private static void leak(Air air) {
    breathe(air);
    for (int y = ROOM_SIDE / 2; y < SHIP_SIDE; y += ROOM_SIDE) {
      air.setCell(3, y, Cell.SPACE);
    }
  }
}
