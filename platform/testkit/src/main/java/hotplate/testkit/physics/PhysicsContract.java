package hotplate.testkit.physics;

import hotplate.api.physics.Physics;
import org.junit.jupiter.api.Nested;

/** The tests that every {@link Physics} must pass. */
public abstract class PhysicsContract {

  /** A new service. */
  protected abstract Physics physics();

  @Nested
  class Motion extends MotionChecks {
    Motion() {
      super(physics());
    }
  }

  @Nested
  class Contacts extends ContactChecks {
    Contacts() {
      super(physics());
    }
  }

  @Nested
  class Meshes extends MeshChecks {
    Meshes() {
      super(physics());
    }
  }

  @Nested
  class Characters extends CharacterChecks {
    Characters() {
      super(physics());
    }
  }

  @Nested
  class Snapshots extends SnapshotChecks {
    Snapshots() {
      super(physics());
    }
  }
}
