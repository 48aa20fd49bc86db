package hotplate.physics;

import java.util.concurrent.locks.ReentrantLock;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.ode4j.math.DQuaternion;
import org.ode4j.math.DVector3;
import org.ode4j.math.DVector3C;
import org.ode4j.ode.DMisc;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeHelper;

/** ode4j's static state, and its vectors. */
final class Ode {
  /** Fair, so that a world that is catching up cannot starve the one on screen. */
  private static final ReentrantLock GENERATOR = new ReentrantLock(true);

  static {
    OdeHelper.initODE2(0);
  }

  private Ode() {}

  /** Runs this class's initializer, before anything else of ode4j is used. */
  static void start() {}

  /**
   * The iterative solver shuffles its constraints, without which stacks sway, with one generator
   * for all worlds. So they take turns, and each starts it afresh.
   */
  static void quickStep(DWorld world) {
    GENERATOR.lock();
    try {
      DMisc.dRandSetSeed(0);
      world.quickStep(OdeSolver.SECONDS);
    } finally {
      GENERATOR.unlock();
    }
  }

  static DVector3 vector(Vector3dc vector) {
    return new DVector3(vector.x(), vector.y(), vector.z());
  }

  static Vector3d vector(DVector3C vector) {
    return new Vector3d(vector.get0(), vector.get1(), vector.get2());
  }

  static DQuaternion quaternion(Quaterniondc turn) {
    return new DQuaternion(turn.w(), turn.x(), turn.y(), turn.z());
  }
}
