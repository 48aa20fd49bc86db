package hotplate.example.rams;

import static hotplate.example.rams.MakeModels.lump;
import static hotplate.example.rams.MakeModels.xyz;
import static java.lang.Math.abs;
import static java.lang.Math.cos;
import static java.lang.Math.sin;

import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;
import hotplate.api.ui.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A rigged ram that faces +z, with a clip for each {@link Ram.Move}, and one that shears it. */
final class RamModel {
  private static final Color FACE = Color.rgb(0x4a4050);
  private static final Color SKIN = Color.rgb(0xf6cdb8);
  private static final Color HORN = Color.rgb(0xfff0c8);
  private static final List<String> LEGS = List.of("Front.L", "Front.R", "Back.L", "Back.R");

  private RamModel() {}

  /** Each seat has a colour and horns of its own. */
  static Glb forSeat(int seat) {
    Color wool = Theme.playerColor(seat).mix(Color.WHITE, seat == 3 ? 0.25f : 0.05f);
    var ram = new Glb().joint("Root", "", 0, 0.65f, 0).joint("Body", "Root", 0, 0.65f, 0);
    ram.add(Shape.sphere(0.34f, 8).scaled(1, 0.95f, 1.45f).at(0, 0.66f, -0.05f).colored(SKIN));
    ram.joint("Wool", "Body", 0, 0.68f, -0.05f);
    ram.add(Shape.sphere(0.48f, 8).scaled(1, 0.9f, 1.2f).at(0, 0.74f, -0.08f).colored(wool));
    for (int i = 0; i < 20; i++) {
      double up = 1 - (i + 0.5) / 12.5;
      double out = Math.sqrt(1 - up * up);
      Vector3f at =
          xyz(0.4 * out * cos(2.4 * i), 0.74 + 0.33 * up, 0.48 * out * sin(2.4 * i) - 0.1);
      ram.add(lump(0.23f, i).at(at.x, at.y, at.z).colored(wool.mix(Color.WHITE, i % 3 * 0.1f)));
    }
    ram.joint("Tail", "Body", 0, 0.8f, -0.5f)
        .add(lump(0.15f, 1).at(0, 0.86f, -0.74f).colored(wool));
    ram.joint("Head", "Body", 0, 0.85f, 0.35f).add(head(seat, wool));
    for (int leg = 0; leg < 4; leg++) {
      float x = leg % 2 == 0 ? 0.2f : -0.2f;
      float z = leg < 2 ? 0.24f : -0.34f;
      ram.joint(LEGS.get(leg), "Body", x, 0.5f, z);
      ram.add(Shape.cylinder(0.075f, 0.46f, 5).at(x, 0.31f, z).colored(FACE));
      ram.add(Shape.cylinder(0.1f, 0.11f, 5).at(x, 0.055f, z).colored(Color.rgb(0x2a2430)));
    }
    animate(ram);
    return ram;
  }

  private static Shape head(int seat, Color wool) {
    Shape side =
        Shape.of(
            Shape.sphere(0.105f, 8).at(0.13f, 0.09f, 0.19f).colored(Color.WHITE),
            Shape.sphere(0.052f, 6).at(0.13f, 0.1f, 0.275f).colored(Color.rgb(0x15121a)),
            lump(0.1f, 0).scaled(1.5f, 0.5f, 0.8f).at(0.32f, -0.08f, -0.02f).colored(FACE),
            horn(seat));
    return Shape.of(
            Shape.box(0.48f, 0.46f, 0.48f, 0.12f).colored(FACE),
            Shape.box(0.32f, 0.24f, 0.28f, 0.08f)
                .at(0, -0.12f, 0.24f)
                .colored(FACE.mix(SKIN, 0.3f)),
            Shape.box(0.11f, 0.06f, 0.05f, 0.02f).at(0, -0.06f, 0.38f).colored(Color.rgb(0xff9aa8)),
            lump(0.19f, 2).at(0, 0.25f, 0).colored(wool),
            side,
            side.scaled(-1, 1, 1))
        .at(0, 1.02f, 0.58f);
  }

  private static Shape horn(int seat) {
    Glb.Curve path =
        switch (seat) {
          case 0 ->
              t ->
                  xyz(
                      0.16 + 0.3 * t,
                      0.02 + (0.3 - 0.15 * t) * cos(6.5 * t - 0.6),
                      -0.08 - (0.3 - 0.15 * t) * sin(6.5 * t - 0.6));
          case 1 -> t -> xyz(0.16 + 0.45 * sin(1.9 * t), 0.17 + 0.36 * t * t, 0.12 * t);
          case 2 -> t -> xyz(0.13 + 0.16 * t, 0.18 + 0.5 * sin(2.1 * t), -0.62 * t * t);
          default ->
              t ->
                  xyz(
                      0.15 + 0.5 * t,
                      0.2 + 0.25 * t + 0.07 * sin(11 * t),
                      0.07 * cos(11 * t) - 0.07);
        };
    var rings = new ArrayList<Shape>();
    for (int i = 0; i < 9; i++) {
      Vector3f from = path.at(i / 9.0);
      Vector3f along = path.at((i + 1) / 9.0).sub(from);
      float radius = 0.125f - 0.011f * i;
      var turn = new Quaternionf().rotationTo(new Vector3f(0, 1, 0), along);
      rings.add(
          Shape.lathe(5, radius, -0.03f, radius - 0.015f, along.length() + 0.02f)
              .transformed(new Matrix4f().translation(from).rotate(turn))
              .colored(HORN.mix(Color.rgb(0xd9b47c), i % 2 * 0.5f)));
    }
    return Shape.of(rings);
  }

  private static void animate(Glb ram) {
    ram.clip("Idle", 2).move("Body", t -> xyz(0, 0.02 * sin(2 * t), 0));
    ram.turn("Head", t -> xyz(0.06 * sin(2 * t), 0.3 * sin(t), 0));
    ram.turn("Tail", t -> xyz(0, 0.3 * sin(3 * t), 0));

    ram.clip("Run", 0.36f).move("Body", t -> xyz(0, 0.09 * abs(sin(t)), 0));
    ram.turn("Body", t -> xyz(0, 0, 0.07 * sin(t))).turn("Head", t -> xyz(0.1 * sin(2 * t), 0, 0));
    legs(ram, leg -> t -> xyz((leg == 0 || leg == 3 ? 0.9 : -0.9) * sin(t), 0, 0));

    ram.clip("Jump", 0.5f).turn("Body", t -> xyz(-0.25, 0, 0));
    legs(ram, leg -> t -> xyz((leg < 2 ? -0.9 : 0.9) + 0.15 * sin(t), 0, 0));

    ram.clip("Wind", 0.28f).move("Body", t -> xyz(0.015 * sin(2 * t), -0.06, -0.12));
    ram.turn("Body", t -> xyz(0.2, 0, 0)).turn("Head", t -> xyz(0.5, 0, 0.06 * sin(t)));
    legs(ram, leg -> t -> xyz(leg == 1 ? 0.2 + 0.9 * sin(t) : -0.3 + 0.25 * sin(t + leg), 0, 0));

    ram.clip("Charge", 0.2f).scale("Body", t -> xyz(0.92, 0.92, 1.15));
    ram.turn("Body", t -> xyz(0.12 + 0.1 * cos(t), 0, 0)).turn("Head", t -> xyz(0.8, 0, 0));
    legs(ram, leg -> t -> xyz((leg < 2 ? -1.1 : 1.1) * sin(t), 0, 0));

    ram.clip("Tumble", 0.53f).turn("Root", t -> xyz(-t, 0, 0));
    legs(ram, leg -> t -> xyz(0.6 * sin(2 * t + leg), 0, leg % 2 == 0 ? 0.8 : -0.8));

    ram.clip("Cheer", 0.9f).move("Root", t -> xyz(0, 0.18 + 0.3 * abs(sin(t)), 0));
    ram.turn("Body", t -> xyz(-0.9, 0, 0.2 * sin(t))).turn("Head", t -> xyz(0.7, 0.2 * sin(t), 0));
    legs(ram, leg -> t -> xyz(leg < 2 ? -0.7 + 0.6 * sin(2 * t + 3 * leg) : 0.9, 0, 0));

    ram.clip("Shorn", 1).scale("Wool", t -> xyz(0.45, 0.52, 0.5));
  }

  private static void legs(Glb ram, IntFunction<Glb.Curve> curves) {
    for (int leg = 0; leg < 4; leg++) {
      ram.turn(LEGS.get(leg), curves.apply(leg));
    }
  }
}
