package hotplate.physics;

import hotplate.api.content.Content;
import hotplate.api.physics.Body;
import hotplate.api.physics.CharacterController;
import hotplate.api.physics.Collider;
import hotplate.api.physics.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3d;

/** Keeps a proxy for each of a world's bodies, whatever the game has done to them. */
final class Proxies {
  private final World world;
  private final Content content;
  private final MeshCache meshes;
  private final Map<Body, Proxy> byBody = new HashMap<>();
  private List<Body> bodies = List.of();
  private List<Proxy> all = List.of();
  private long revision;

  Proxies(World world, Content content, MeshCache meshes) {
    this.world = world;
    this.content = content;
    this.meshes = meshes;
  }

  /** The proxies in the order of their bodies. The same list until a body comes or goes. */
  List<Proxy> update() {
    List<Body> now = world.bodies();
    if (!now.equals(bodies)) {
      rebuild(now);
    }
    long latest = content.revision();
    for (Proxy proxy : all) {
      if (proxy.solid == null && (proxy.mesh == null || latest != revision)) {
        proxy.setMesh(meshes.of(proxy.body.collider(), content));
      }
      proxy.follow();
    }
    revision = latest;
    return all;
  }

  /** The proxy of a body that was in the world at the last update. */
  Proxy of(Body body) {
    return Objects.requireNonNull(byBody.get(body));
  }

  private void rebuild(List<Body> now) {
    byBody.keySet().removeIf(Body::isRemoved);
    all = new ArrayList<>(now.size());
    for (Body body : now) {
      Proxy proxy = byBody.computeIfAbsent(body, Proxies::create);
      proxy.index = all.size();
      all.add(proxy);
    }
    for (CharacterController character : world.characters()) {
      of(character.body()).character = character;
    }
    bodies = now;
  }

  private static Proxy create(Body body) {
    Collider collider = body.collider();
    return switch (collider.kind()) {
      case MESH, MODEL -> new Proxy(body, null);
      default -> new Proxy(body, new Solid(collider.kind(), new Vector3d(collider.size())));
    };
  }
}
