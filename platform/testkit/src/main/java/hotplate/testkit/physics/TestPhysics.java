package hotplate.testkit.physics;

import hotplate.api.physics.Physics;
import java.util.ServiceLoader;

/** The real physics, for a provider's constructor in a test. */
public final class TestPhysics {
  private TestPhysics() {}

  /** The service of the physics bundle that is on the test's class path. */
  public static Physics load() {
    return ServiceLoader.load(Physics.class)
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalStateException(
                    "there is no physics on the class path: add hotplate-physics to pom.xml"));
  }
}
