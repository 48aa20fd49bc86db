package hotplate.bench.physics;

import hotplate.api.content.Content;
import hotplate.api.game.Game;
import hotplate.api.game.StateCodec;
import hotplate.api.physics.Body;
import hotplate.api.physics.CharacterController;
import hotplate.api.physics.Collider;
import hotplate.api.physics.Physics;
import hotplate.api.physics.World;
import hotplate.api.problem.ProblemException;
import hotplate.bench.Services;
import hotplate.bench.report.Report;
import hotplate.bench.report.Samples;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Times the physics service. */
@Command(
    name = "physics",
    description = {
      "Times a step of 200 tumbling boxes, beside plain ode4j; saving and restoring them;",
      "and a step of 1,000 sleeping boxes, alone and with a character walking by."
    })
public final class PhysicsBenchmark implements Runnable {
  private static final int TUMBLING = 200;
  private static final int SLEEPING = 1000;
  private static final String BOX = "box";

  private final Services services;

  @Mixin private final Report report;

  @Option(
      names = "--ticks",
      paramLabel = "N",
      description = "Steps in each run (default: ${DEFAULT-VALUE}).")
  int ticks = 6 * Game.TICKS_PER_SECOND;

  public PhysicsBenchmark(Services services, Report report) {
    this.services = services;
    this.report = report;
  }

  @Override
  public void run() {
    if (ticks < 1) {
      throw new ProblemException("--ticks is " + ticks, "give 1 or more");
    }
    // The first run of each kind is for the JIT compiler.
    tumble(fallingBoxes());
    World heap = fallingBoxes();
    report.print(tumble(heap));
    saveAndRestore(heap);
    saveAndRestore(heap).forEach(report::print);
    sleep();
    sleep().forEach(report::print);
  }

  private World attached(World world) {
    return world.attach(services.require(Physics.class), services.require(Content.class));
  }

  private World floor() {
    World world = attached(new World());
    world.addStatic(Collider.box(200, 1, 200)).setPosition(0, -0.5f, 0);
    return world;
  }

  private World fallingBoxes() {
    World world = floor();
    var random = new SplittableRandom(1);
    for (int i = 0; i < TUMBLING; i++) {
      int row = i / 5 % 5;
      int layer = i / 25;
      world
          .addDynamic(Collider.box(1, 1, 1))
          .setTag(BOX)
          .setDamping(0, 0)
          .setPosition(1.8f * (i % 5) + random.nextFloat(0.05f), 2 + 1.8f * layer, 1.8f * row)
          .setRotation(random.nextFloat(360), 1, random.nextFloat(), random.nextFloat())
          .setSpin(random.nextFloat(-90, 90), random.nextFloat(-90, 90), random.nextFloat(-90, 90));
    }
    return world;
  }

  /** The two take turns, so they share whatever else the machine does. Neither may sleep. */
  private PhysicsTiming tumble(World world) {
    var peer = new PlainOde(world);
    List<Body> boxes = world.bodies(BOX);
    var ours = new ArrayList<Double>();
    var theirs = new ArrayList<Double>();
    for (int tick = 0; tick < ticks; tick++) {
      boxes.forEach(box -> box.applyImpulse(0, 0, 0));
      ours.add(Samples.millis(world::step));
      theirs.add(Samples.millis(peer::step));
    }
    Samples millis = Samples.of(ours, each -> each);
    double peerMillis = Samples.of(theirs, each -> each).mean();
    return new PhysicsTiming(
        "tumbling",
        TUMBLING,
        millis,
        Map.of(
            "ode4jMeanMs",
            peerMillis,
            "ratio",
            millis.mean() / peerMillis,
            "height",
            Samples.of(boxes, box -> box.position().y()).mean(),
            "ode4jHeight",
            peer.meanHeight()));
  }

  private List<PhysicsTiming> saveAndRestore(World world) {
    var codec = new StateCodec();
    byte[] saved = codec.write(world);
    int count = 1 + ticks / 4;
    Samples saving = Samples.take(count, () -> Samples.millis(() -> codec.write(world)));
    Samples restoring =
        Samples.take(count, () -> Samples.millis(() -> attached(codec.read(saved, World.class))));
    return List.of(
        new PhysicsTiming("snapshot", TUMBLING, saving, Map.of("kilobytes", saved.length / 1e3)),
        new PhysicsTiming("restore", TUMBLING, restoring, Map.of()));
  }

  private List<PhysicsTiming> sleep() {
    World world = floor();
    for (int i = 0; i < SLEEPING; i++) {
      int row = i / 40;
      world.addDynamic(Collider.box(1, 1, 1)).setTag(BOX).setPosition(i % 40 * 2, 0.498f, row * 2);
    }
    for (int tick = 0; tick < Game.TICKS_PER_SECOND; tick++) {
      world.step();
    }
    PhysicsTiming alone = steps("sleeping", world);
    CharacterController walker = world.addCharacter(0.4f, 1.8f).walk(0.5f, 0);
    walker.body().setPosition(0, 0, 1);
    return List.of(alone, steps("sleeping + one", world));
  }

  private PhysicsTiming steps(String name, World world) {
    Samples millis = Samples.take(Math.min(10 * ticks, 3600), () -> Samples.millis(world::step));
    double asleep = (double) world.bodies(BOX).stream().filter(Body::isAsleep).count();
    return new PhysicsTiming(name, SLEEPING, millis, Map.of("asleep", asleep));
  }
}
