package hotplate.physics;

import hotplate.api.content.Content;
import hotplate.api.game.Game;
import hotplate.api.physics.Body;
import hotplate.api.physics.Collider;
import hotplate.api.physics.Hit;
import hotplate.api.physics.Solver;
import hotplate.api.physics.Step;
import hotplate.api.physics.World;
import hotplate.api.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One world's caches, and its steps and queries. */
final class OdeSolver implements Solver {
  static final double SECONDS = 1.0 / Game.TICKS_PER_SECOND;

  private final World world;
  private final Proxies proxies;
  private final Broadphase broadphase = new Broadphase();
  private final Narrowphase narrowphase = new Narrowphase();

  private OdeSolver(World world, Proxies proxies) {
    this.world = world;
    this.proxies = proxies;
  }

  static Solver open(World world, Content content, MeshCache meshes) {
    Ode.start();
    var proxies = new Proxies(world, content, meshes);
    proxies.update();
    return new OdeSolver(world, proxies);
  }

  @Override
  public void step(Step step) {
    new Stepper(world, step, proxies, broadphase, narrowphase).run();
  }

  @Override
  public Optional<Hit> ray(Vector3fc from, Vector3fc to, int mask) {
    var start = new Vector3d(from);
    var end = new Vector3d(to);
    double length = start.distance(end);
    if (length == 0) {
      return Optional.empty();
    }
    List<Proxy> near = within(Bounds.between(start, end), mask);
    return narrowphase
        .ray(near, start, end.sub(start).div(length), length)
        .map(
            hit ->
                new Hit(
                    hit.proxy().body,
                    new Vector3f().set(hit.point()),
                    new Vector3f().set(hit.normal()),
                    (float) hit.distance()));
  }

  @Override
  public List<Body> overlaps(Collider collider, Vector3fc position, int mask) {
    Solid solid =
        new Solid(collider.kind(), new Vector3d(collider.size()))
            .place(new Vector3d(position), new Quaterniond());
    return within(new Bounds().around(solid.centre, solid.half, solid.turn), mask).stream()
        .filter(proxy -> !narrowphase.between(solid, proxy).isEmpty())
        .map(proxy -> proxy.body)
        .toList();
  }

  private List<Proxy> within(Bounds bounds, int mask) {
    var near = new ArrayList<Proxy>();
    for (Proxy proxy : proxies.update()) {
      if (bounds.meets(proxy.bounds)
          && (proxy.body.layers() & mask) != 0
          && !proxy.is(Body.Kind.SENSOR)) {
        near.add(proxy);
      }
    }
    return near;
  }

  @Override
  public void drawDebug(Scene scene, float alpha) {
    DebugView.draw(scene, world, proxies.update(), alpha);
  }
}
