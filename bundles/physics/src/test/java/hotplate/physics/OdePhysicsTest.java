package hotplate.physics;

import hotplate.api.physics.Physics;
import hotplate.testkit.physics.PhysicsContract;
import hotplate.testkit.physics.TestPhysics;

class OdePhysicsTest extends PhysicsContract {
  @Override
  protected Physics physics() {
    return TestPhysics.load();
  }
}
