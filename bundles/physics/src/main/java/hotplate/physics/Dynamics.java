package hotplate.physics;

import hotplate.api.physics.Body;
import hotplate.api.physics.Joint;
import java.util.BitSet;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.ode4j.math.DMatrix3;
import org.ode4j.ode.DBallJoint;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DContact;
import org.ode4j.ode.DHingeJoint;
import org.ode4j.ode.DMass;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeConstants;
import org.ode4j.ode.OdeHelper;

/**
 * Solves one step's contacts and joints for the bodies' new velocities, in an ode4j world that is
 * made for that step. So ode4j has no memory that the snapshot would lack.
 */
final class Dynamics {
  /** How deep bodies rest in each other, so that their contacts last. */
  static final double RESTING_DEPTH = 0.002;

  private static final int ITERATIONS = 30;
  private static final double OVER_RELAXATION = 1.1;
  private static final double MIN_SLIDE_METRES_PER_SECOND = 0.01;

  /** The share of an overlap, and of a joint's error, that one step mends. */
  private static final double CONTACT_CORRECTION = 0.2;

  private static final double JOINT_CORRECTION = 0.5;
  private static final double REDUNDANT_JOINT_SOFTNESS = 1e-9;
  private static final double MAX_CORRECTION_METRES_PER_SECOND = 3;
  private static final double MIN_BOUNCE_METRES_PER_SECOND = 0.5;
  private static final double UNTURNABLE = 1e12;

  private final DWorld world = OdeHelper.createWorld();
  private final DWorld exactWorld = OdeHelper.createWorld();
  private final BitSet linkages;
  private final DContact contact = new DContact();
  private final DMass mass = OdeHelper.createMass();
  private final List<Proxy> all;
  private final @Nullable DBody[] bodies;
  private final Vector3dc gravity;
  private final @Nullable PlaneLock lock;

  /** Takes the indices of the bodies to solve exactly: see {@link Linkages}. */
  Dynamics(List<Proxy> all, BitSet linkages, Vector3dc gravity, @Nullable PlaneLock lock) {
    this.linkages = linkages;
    this.all = all;
    this.gravity = gravity;
    this.lock = lock;
    bodies = new DBody[all.size()];
    exactWorld.setERP(JOINT_CORRECTION);
    exactWorld.setCFM(REDUNDANT_JOINT_SOFTNESS);
    world.setERP(JOINT_CORRECTION);
    world.setQuickStepNumIterations(ITERATIONS);
    world.setQuickStepW(OVER_RELAXATION);
    world.setContactSurfaceLayer(RESTING_DEPTH);
    world.setContactMaxCorrectingVel(MAX_CORRECTION_METRES_PER_SECOND);
  }

  /** The acceleration of a body that nothing touches. */
  Vector3d pull(Proxy proxy) {
    boolean stands = proxy.character != null && proxy.character.isGrounded();
    return gravity.mul(
        stands || !proxy.isPushable() ? 0 : proxy.body.gravityScale(), new Vector3d());
  }

  /** Includes an active body that contacts can move. */
  DBody add(Proxy proxy) {
    DBody body = bodies[proxy.index];
    if (body == null) {
      body = create(proxy, worldOf(proxy));
      bodies[proxy.index] = body;
      weigh(body, proxy);
      body.addForce(Ode.vector(pull(proxy).mul(proxy.body.mass())));
    }
    return body;
  }

  private DWorld worldOf(Proxy proxy) {
    return linkages.get(proxy.index) ? exactWorld : world;
  }

  /** One that cannot be pushed is made anew each time, so that it joins no islands. */
  private DBody side(Proxy proxy, DWorld in) {
    if (proxy.isPushable()) {
      return add(proxy);
    }
    DBody body = create(proxy, in);
    body.setKinematic();
    return body;
  }

  private static DBody create(Proxy proxy, DWorld in) {
    DBody body = OdeHelper.createBody(in);
    place(body, proxy);
    body.setLinearVel(Ode.vector(proxy.velocity));
    body.setAngularVel(Ode.vector(proxy.spin));
    return body;
  }

  private void weigh(DBody body, Proxy proxy) {
    var inertia = new Vector3d(proxy.body.collider().unitInertia());
    if (proxy.body.isUpright() || proxy.is(Body.Kind.CHARACTER)) {
      inertia.set(UNTURNABLE);
    } else if (lock != null) {
      Vector3d axis = proxy.turn.transformInverse(lock.axis(), new Vector3d());
      inertia.set(axis.mul(axis).dot(inertia));
    }
    inertia.mul(proxy.body.mass());
    mass.setMass(proxy.body.mass());
    mass.setI(new DMatrix3(inertia.x, 0, 0, 0, inertia.y, 0, 0, 0, inertia.z));
    body.setMass(mass);
    body.setGyroscopicMode(inertia.x != inertia.y || inertia.y != inertia.z);
  }

  private static void place(DBody body, Proxy proxy) {
    body.setPosition(Ode.vector(proxy.origin));
    body.setQuaternion(Ode.quaternion(proxy.turn));
  }

  void addForce(Proxy proxy, Vector3dc newtons, Vector3dc point) {
    add(proxy).addForceAtPos(Ode.vector(newtons), Ode.vector(point));
    proxy.constrained = true;
  }

  void add(Manifold manifold) {
    Proxy first = manifold.first();
    Proxy second = manifold.second();
    first.constrained = true;
    second.constrained = true;
    boolean walker = first.is(Body.Kind.CHARACTER) || second.is(Body.Kind.CHARACTER);
    contact.surface.mode =
        OdeConstants.dContactApprox1
            | OdeConstants.dContactFDir1
            | OdeConstants.dContactBounce
            | OdeConstants.dContactSoftERP
            | OdeConstants.dContactMu2;
    contact.surface.soft_erp = CONTACT_CORRECTION;
    contact.surface.mu = walker ? 0 : Math.sqrt(first.body.friction() * second.body.friction());
    contact.surface.mu2 = lock == null ? contact.surface.mu : 0;
    contact.surface.bounce_vel = MIN_BOUNCE_METRES_PER_SECOND;
    DBody one = first.is(Body.Kind.STATIC) ? null : side(first, world);
    DBody other = second.is(Body.Kind.STATIC) ? null : side(second, world);
    for (ContactPoint point : manifold.points()) {
      Vector3d position = new Vector3d(point.position());
      contact.geom.pos.set(position.x, position.y, position.z);
      contact.geom.normal.set(point.normal().x(), point.normal().y(), point.normal().z());
      contact.geom.depth = point.depth();
      Vector3d relative = first.velocityAt(position).sub(second.velocityAt(position));
      contact.surface.bounce = bounce(first, second, point.normal(), relative);
      Vector3d slide = slideDirection(first, point.normal(), relative);
      contact.fdir1.set(slide.x, slide.y, slide.z);
      OdeHelper.createContactJoint(world, null, contact).attach(one, other);
    }
  }

  /** ode4j sets the speed at the end of the step, so a bounce would gain one step of gravity. */
  private double bounce(Proxy first, Proxy second, Vector3dc normal, Vector3dc relative) {
    double bounce = Math.max(first.body.bounce(), second.body.bounce());
    double closing = -relative.dot(normal);
    if (bounce == 0 || closing < MIN_BOUNCE_METRES_PER_SECOND) {
      return 0;
    }
    double pressing = pull(second).sub(pull(first)).dot(normal);
    return Math.max(0, bounce - pressing * OdeSolver.SECONDS / closing);
  }

  /**
   * ode4j limits friction along two axes apart, which is right only if one is that of the slide.
   */
  private Vector3d slideDirection(Proxy first, Vector3dc normal, Vector3d slide) {
    if (lock != null) {
      return normal.cross(lock.axis(), new Vector3d());
    }
    slide.fma(first.isPushable() ? OdeSolver.SECONDS : -OdeSolver.SECONDS, gravity);
    slide.fma(-slide.dot(normal), normal);
    if (slide.length() < MIN_SLIDE_METRES_PER_SECOND) {
      slide.zero().setComponent(normal.minComponent(), 1).cross(normal);
    }
    return slide.normalize();
  }

  /** ode4j takes a joint's geometry from its bodies' poses, so they are first put in its frame. */
  void add(Joint joint, Joint.Setup setup, Proxy held, @Nullable Proxy other) {
    DBody first = add(held);
    DBody second = other == null ? null : side(other, worldOf(held));
    Vector3d point = new Vector3d(setup.anchor(false));
    Quaterniond frame = new Quaterniond(setup.frame(false)).normalize();
    if (second != null) {
      second.setPosition(0, 0, 0);
      second.setQuaternion(Ode.quaternion(new Quaterniond()));
    }
    Quaterniond turn = new Quaterniond(setup.frame(true)).normalize().conjugate().premul(frame);
    first.setQuaternion(Ode.quaternion(turn));
    first.setPosition(
        Ode.vector(turn.transform(new Vector3d(setup.anchor(true))).negate().add(point)));
    if (joint.kind() == Joint.Kind.BALL) {
      DBallJoint ball = OdeHelper.createBallJoint(worldOf(held));
      ball.attach(first, second);
      ball.setAnchor(Ode.vector(point));
    } else {
      DHingeJoint hinge = OdeHelper.createHingeJoint(worldOf(held));
      hinge.attach(first, second);
      hinge.setAnchor(Ode.vector(point));
      hinge.setAxis(Ode.vector(frame.transform(new Vector3d(1, 0, 0))));
      drive(hinge, setup);
    }
    place(first, held);
    held.constrained = true;
    if (second != null && other != null) {
      place(second, other);
      other.constrained = true;
    }
  }

  private static void drive(DHingeJoint hinge, Joint.Setup setup) {
    if (setup.minAngle() > -180 || setup.maxAngle() < 180) {
      hinge.setParamLoStop(Math.toRadians(setup.minAngle()));
      hinge.setParamHiStop(Math.toRadians(setup.maxAngle()));
    }
    hinge.setParamVel(Math.toRadians(setup.motorSpeed()));
    hinge.setParamFMax(setup.motorTorque());
  }

  /** Gives each active proxy that contacts can move its new velocity and spin. */
  void solve() {
    Ode.quickStep(world);
    if (!linkages.isEmpty()) {
      exactWorld.step(OdeSolver.SECONDS);
    }
    for (Proxy proxy : all) {
      DBody body = bodies[proxy.index];
      if (body != null) {
        proxy.velocity.set(Ode.vector(body.getLinearVel()));
        proxy.spin.set(Ode.vector(body.getAngularVel()));
      }
    }
  }
}
