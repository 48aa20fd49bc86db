package hotplate.physics;

import hotplate.api.content.Content;
import hotplate.api.physics.Physics;
import hotplate.api.physics.Solver;
import hotplate.api.physics.World;
import org.osgi.service.component.annotations.Component;

/** The physics service. It loads nothing of ode4j until a world is attached. */
@Component
public final class OdePhysics implements Physics {
  private final MeshCache meshes = new MeshCache();

  @Override
  public Solver open(World world, Content content) {
    return OdeSolver.open(world, content, meshes);
  }
}
