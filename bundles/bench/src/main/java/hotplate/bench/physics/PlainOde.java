package hotplate.bench.physics;

import hotplate.api.game.Game;
import hotplate.api.physics.Body;
import hotplate.api.physics.World;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;
import org.ode4j.math.DQuaternion;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DBox;
import org.ode4j.ode.DContact;
import org.ode4j.ode.DContactBuffer;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DJointGroup;
import org.ode4j.ode.DMass;
import org.ode4j.ode.DSapSpace;
import org.ode4j.ode.DSpace;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeConstants;
import org.ode4j.ode.OdeHelper;

/**
 * The peer: a world of boxes in ode4j as it is usually used, with one lasting world and space. Its
 * solver has the service's settings, and its bodies never sleep.
 */
final class PlainOde {
  private static final int MOST_POINTS = 4;

  static {
    OdeHelper.initODE2(0);
  }

  private final DWorld world = OdeHelper.createWorld();
  private final DSpace space = OdeHelper.createSapSpace(DSapSpace.AXES.XZY);
  private final DJointGroup joints = OdeHelper.createJointGroup();
  private final DContactBuffer contacts = new DContactBuffer(MOST_POINTS);
  private final List<DBody> bodies = new ArrayList<>();

  /** Copies a world's boxes. */
  PlainOde(World boxes) {
    world.setGravity(0, boxes.gravity().y(), 0);
    world.setQuickStepNumIterations(30);
    world.setQuickStepW(1.1);
    world.setContactSurfaceLayer(0.002);
    world.setContactMaxCorrectingVel(3);
    boxes.bodies().forEach(this::add);
  }

  private void add(Body box) {
    Vector3fc size = box.collider().size();
    DBox geom = OdeHelper.createBox(space, size.x(), size.y(), size.z());
    if (box.kind() == Body.Kind.DYNAMIC) {
      DBody body = OdeHelper.createBody(world);
      DMass mass = OdeHelper.createMass();
      mass.setBoxTotal(box.mass(), size.x(), size.y(), size.z());
      body.setMass(mass);
      Vector3fc spin = box.spin();
      body.setAngularVel(
          Math.toRadians(spin.x()), Math.toRadians(spin.y()), Math.toRadians(spin.z()));
      geom.setBody(body);
      bodies.add(body);
    }
    Quaternionfc turn = box.rotation();
    geom.setPosition(box.position().x(), box.position().y(), box.position().z());
    geom.setQuaternion(new DQuaternion(turn.w(), turn.x(), turn.y(), turn.z()));
  }

  void step() {
    space.collide(this, (unused, one, other) -> collide(one, other));
    world.quickStep(Game.TICK_SECONDS);
    joints.empty();
  }

  private void collide(DGeom one, DGeom other) {
    if (one.getBody() == null && other.getBody() == null) {
      return;
    }
    int count = OdeHelper.collide(one, other, MOST_POINTS, contacts.getGeomBuffer());
    for (int i = 0; i < count; i++) {
      DContact contact = contacts.get(i);
      contact.surface.mode = OdeConstants.dContactApprox1;
      contact.surface.mu = 0.6;
      OdeHelper.createContactJoint(world, joints, contact).attach(one.getBody(), other.getBody());
    }
  }

  /** Shows that its boxes ended in a heap like the service's. */
  double meanHeight() {
    return bodies.stream().mapToDouble(body -> body.getPosition().get1()).average().orElseThrow();
  }
}
