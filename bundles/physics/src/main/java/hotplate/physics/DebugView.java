package hotplate.physics;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.physics.Body;
import hotplate.api.physics.Collider;
import hotplate.api.physics.Contact;
import hotplate.api.physics.Joint;
import hotplate.api.physics.World;
import hotplate.api.scene.Material;
import hotplate.api.scene.Scene;
import hotplate.api.shape.Shape;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws colliders as wires, each an instance of one stick. Those at rest are thinner. */
final class DebugView {
  private static final int CIRCLE_SIDES = 16;
  private static final float THICK = 0.03f;
  private static final float THIN = 0.015f;
  private static final Color CONTACT = Color.rgb(0xff3b30);
  private static final Color JOINT = Color.rgb(0xff5cf0);

  /** Built at the first drawing, which most games never ask for. */
  private static final class Look {
    static final MeshData STICK = Shape.box(1, 1, 1).mesh();
    static final Material WIRE = Material.MATT.withEmission(0.7f).withoutShadow();
  }

  private record Pen(Scene scene, Matrix4fc space, Color color, float width) {

    void line(Vector3fc from, Vector3fc to) {
      Vector3f way = to.sub(from, new Vector3f());
      float length = way.length();
      if (length > 1e-5f) {
        Vector3f across = new Vector3f().setComponent(way.minComponent(), 1);
        Matrix4f place =
            new Matrix4f(space)
                .translate(from.lerp(to, 0.5f, new Vector3f()))
                .rotateTowards(way, across)
                .scale(width, width, length + width);
        scene.draw(Look.STICK, Look.WIRE, place, color);
      }
    }

    void dot(Vector3fc at) {
      scene.draw(Look.STICK, Look.WIRE, new Matrix4f(space).translate(at).scale(3 * width), color);
    }
  }

  static void draw(Scene scene, World world, List<Proxy> all, float alpha) {
    for (Proxy proxy : all) {
      Body body = proxy.body;
      Matrix4f space = body.transform(alpha);
      if (proxy.is(Body.Kind.CHARACTER)) {
        Vector3f feet = space.getTranslation(new Vector3f());
        space.translation(feet).translate(0, body.collider().size().y() / 2, 0);
      }
      boolean rests = body.isAsleep() || proxy.is(Body.Kind.STATIC);
      var pen = new Pen(scene, space, colorOf(body), rests ? THIN : THICK);
      Vector3f half = body.collider().size().div(2, new Vector3f());
      if (proxy.mesh != null) {
        mesh(pen, proxy.mesh);
      } else if (body.collider().kind() == Collider.Kind.BOX) {
        box(pen, half);
      } else {
        capsule(pen, half.x, half.y - half.x);
      }
    }
    world.joints().forEach(joint -> joint(new Pen(scene, new Matrix4f(), JOINT, THICK), joint));
    var pen = new Pen(scene, new Matrix4f(), CONTACT, THICK);
    for (Contact contact : world.contacts()) {
      pen.dot(contact.point());
      pen.line(contact.point(), new Vector3f(contact.point()).fma(0.25f, contact.normal()));
    }
  }

  private static Color colorOf(Body body) {
    return Color.rgb(
        switch (body.kind()) {
          case STATIC -> 0xe8e8e8;
          case KINEMATIC -> 0x32d7e8;
          case DYNAMIC -> body.isAsleep() ? 0x5070ff : 0xff9f0a;
          case CHARACTER -> 0x3ddc5a;
          case SENSOR -> 0xffe840;
        });
  }

  private static void box(Pen pen, Vector3fc half) {
    for (int axis = 0; axis < 3; axis++) {
      for (int edge = 0; edge < 4; edge++) {
        Vector3f end =
            new Vector3f(1)
                .setComponent((axis + 1) % 3, edge < 2 ? 1 : -1)
                .setComponent((axis + 2) % 3, edge % 2 == 0 ? 1 : -1)
                .mul(half);
        pen.line(end, new Vector3f(end).setComponent(axis, -half.get(axis)));
      }
    }
  }

  /** A sphere is a capsule whose ends reach 0 from the centre. */
  private static void capsule(Pen pen, float radius, float reach) {
    for (int side = 0; side < CIRCLE_SIDES; side++) {
      double from = 2 * Math.PI * side / CIRCLE_SIDES;
      double to = 2 * Math.PI * (side + 1) / CIRCLE_SIDES;
      float u = radius * (float) Math.cos(from);
      float v = radius * (float) Math.sin(from);
      float nextU = radius * (float) Math.cos(to);
      float nextV = radius * (float) Math.sin(to);
      float y = side < CIRCLE_SIDES / 2 ? reach : -reach;
      pen.line(new Vector3f(u, y + v, 0), new Vector3f(nextU, y + nextV, 0));
      pen.line(new Vector3f(0, y + v, u), new Vector3f(0, y + nextV, nextU));
      pen.line(new Vector3f(u, reach, v), new Vector3f(nextU, reach, nextV));
      if (reach > 0) {
        pen.line(new Vector3f(u, -reach, v), new Vector3f(nextU, -reach, nextV));
      }
      if (side % (CIRCLE_SIDES / 4) == 0) {
        pen.line(new Vector3f(u, -reach, v), new Vector3f(u, reach, v));
      }
    }
  }

  private static void mesh(Pen pen, TriangleMesh mesh) {
    for (Triangle triangle : mesh.near(bounds -> true)) {
      for (int edge = 0; edge < 3; edge++) {
        pen.line(
            new Vector3f().set(triangle.corner(edge)),
            new Vector3f().set(triangle.corner(edge + 1)));
      }
    }
  }

  private static void joint(Pen pen, Joint joint) {
    Vector3fc point = joint.point();
    pen.dot(point);
    pen.line(point, joint.body().position());
    joint
        .other()
        .filter(other -> other.kind() != Body.Kind.STATIC)
        .ifPresent(other -> pen.line(point, other.position()));
  }

  private DebugView() {}
}
