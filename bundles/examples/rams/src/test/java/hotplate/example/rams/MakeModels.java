package hotplate.example.rams;

import static hotplate.api.canvas.Color.rgb;
import static hotplate.api.shape.Shape.box;
import static hotplate.api.shape.Shape.cone;
import static hotplate.api.shape.Shape.cylinder;

import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;
import hotplate.kit.random.Dice;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Stands in for a modelling program: writes the game's glTF files into the folder it is given. */
public final class MakeModels {
  private static final Color WOOD = rgb(0xb98552);
  private static final Color DARK_WOOD = rgb(0x7d5537);
  private static final Color RED = rgb(0xe2503f);
  private static final Color CREAM = rgb(0xfff4dc);
  private static final Color GRASS = rgb(0x559c4a);

  private MakeModels() {}

  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    for (int seat = 0; seat < 4; seat++) {
      RamModel.forSeat(seat).write(folder.resolve("ram" + (seat + 1) + ".glb"), 0.9);
    }
    sea().write(folder.resolve("sea.glb"), 0.8);
    new Glb().add(ice()).write(folder.resolve("ice.glb"), 0.25);
    new Glb().add(ball()).write(folder.resolve("ball.glb"), 0.35);
    var matt = new HashMap<String, Shape>();
    matt.putAll(Map.of("grass", grass(), "planks", planks(), "crack", crack(), "bale", bale()));
    matt.putAll(Map.of("toadstool", toadstool(), "gate", gate(), "beam", beam()));
    matt.putAll(Map.of("clover", clover(), "cloud", cloud(), "target", target(), "arrow", arrow()));
    for (Map.Entry<String, Shape> each : matt.entrySet()) {
      new Glb().add(each.getValue()).write(folder.resolve(each.getKey() + ".glb"), 0.9);
    }
  }

  static Vector3f xyz(double x, double y, double z) {
    return new Vector3f((float) x, (float) y, (float) z);
  }

  /** A rough ball, turned one of many ways. */
  static Shape lump(float radius, int way) {
    return Shape.sphere(radius, 6).turnedX(50 * way).turnedY(77 * way);
  }

  private static Shape each(int count, IntFunction<Shape> part) {
    return Shape.of(IntStream.range(0, count).mapToObj(part).toList());
  }

  private static Shape underside(Color color) {
    return Shape.lathe(4, 0.25f, -1.5f, 0.95f, -0.6f, 1.15f, 0).turnedY(45).colored(color);
  }

  private static Shape grass() {
    Shape tuft = cone(0.045f, 0.17f, 3).turnedZ(-20).at(0.05f, 0.56f, 0).around(3);
    return Shape.of(
        box(1.8f, 0.36f, 1.8f, 0.07f).at(0, 0.32f, 0).colored(GRASS),
        box(1.7f, 0.6f, 1.7f).at(0, -0.1f, 0).colored(rgb(0x9a6b48)),
        underside(rgb(0x7f7480)).at(0, -0.3f, 0),
        Shape.of(tuft.at(0.5f, 0, -0.4f), tuft.at(-0.45f, 0, 0.5f)).colored(rgb(0x7fc25a)));
  }

  private static Shape ice() {
    return Shape.of(
        box(1.8f, 0.7f, 1.8f, 0.09f).at(0, 0.15f, 0).colored(rgb(0xb4dcee)),
        each(
            2,
            i ->
                Shape.plane(0.7f - 0.3f * i, 0.06f)
                    .turnedY(45)
                    .at(0.2f * i - 0.4f, 0.505f, 0.1f * i - 0.3f)),
        underside(rgb(0x7fbfe6)).at(0, -0.1f, 0));
  }

  private static Shape planks() {
    return Shape.of(
        each(
            3,
            i ->
                box(1.78f, 0.18f, 0.56f, 0.03f)
                    .at(0, 0.41f, 0.6f * i - 0.6f)
                    .colored(WOOD.mix(DARK_WOOD, 0.18f * (i % 2)))),
        each(2, i -> box(0.2f, 0.25f, 1.76f).at(1.2f * i - 0.6f, 0.2f, 0)).colored(DARK_WOOD),
        cylinder(0.17f, 4.6f, 6).at(0, -2, 0).colored(DARK_WOOD));
  }

  private static Shape bale() {
    return box(0.9f, 0.9f, 0.9f, 0.1f)
        .colored(rgb(0xf0c75a))
        .plus(
            each(2, i -> box(0.93f, 0.93f, 0.07f, 0.03f).at(0, 0, 0.4f * i - 0.2f))
                .colored(DARK_WOOD));
  }

  private static Shape ball() {
    Shape stripe = Shape.lathe(14, 0.54f, -0.11f, 0.565f, 0, 0.54f, 0.11f).turnedX(90);
    return Shape.sphere(0.54f, 14).colored(RED).plus(stripe.around(3).colored(CREAM)).turnedX(40);
  }

  private static Shape crack() {
    Shape arm =
        Shape.extrusion(
            0.02f, 0, -0.07f, 0.3f, 0.06f, 0.52f, -0.14f, 0.86f, 0.04f, 0.53f, -0.03f, 0.3f, 0.19f,
            0, 0.07f);
    return arm.around(5).at(0, 0.505f, 0).colored(rgb(0x2e1f1a));
  }

  private static Shape toadstool() {
    return Shape.of(
        Shape.lathe(8, 0.42f, -0.7f, 0.3f, 0).colored(CREAM),
        Shape.lathe(12, 0.6f, -0.15f, 0.82f, -0.05f, 0.72f, 0.3f, 0.42f, 0.58f, 0, 0.68f)
            .colored(RED),
        lump(0.14f, 0).scaled(1, 0.4f, 1).turnedZ(-43).at(0.57f, 0.43f, 0).around(6).colored(CREAM),
        lump(0.17f, 0).scaled(1, 0.4f, 1).at(0, 0.65f, 0).colored(CREAM));
  }

  private static Shape gate() {
    return Shape.of(
        each(2, i -> box(3, 0.2f, 0.16f, 0.03f).at(0, 0.44f * i - 0.22f, 0)).colored(CREAM),
        box(0.18f, 0.8f, 0.25f, 0.04f).at(1.4f, 0, 0).around(2).colored(RED),
        cylinder(0.17f, 1.15f, 8).colored(DARK_WOOD));
  }

  private static Shape beam() {
    return Shape.of(
        each(11, i -> box(1, 0.3f, 0.3f, 0.04f).at(i - 5, 0, 0).colored(i % 2 == 0 ? RED : CREAM)),
        Shape.lathe(8, 0.45f, -0.45f, 0.33f, 0.5f).colored(CREAM),
        cone(0.48f, 0.5f, 8).at(0, 0.75f, 0).colored(RED));
  }

  private static Shape clover() {
    Shape lobe = cylinder(0.16f, 0.07f, 8);
    Shape leaf =
        Shape.of(
            lobe.at(0.33f, 0, 0.09f), lobe.at(0.33f, 0, -0.09f), lobe.scaled(0.8f).at(0.17f, 0, 0));
    return Shape.of(
        leaf.around(4).turnedX(35).colored(rgb(0xb6ff5c)),
        lump(0.1f, 0).colored(CREAM),
        Shape.torus(0.6f, 0.05f, 14, 4).at(0, -0.55f, 0).colored(rgb(0xffe066)));
  }

  private static Shape cloud() {
    return lump(0.55f, 0).plus(lump(0.38f, 1).at(0.55f, -0.1f, 0).around(5)).scaled(1, 0.7f, 0.8f);
  }

  private static Shape target() {
    return Shape.torus(0.6f, 0.07f, 16, 4).plus(box(0.45f, 0.08f, 0.1f).at(0.6f, 0, 0).around(4));
  }

  private static Shape arrow() {
    return Shape.extrusion(
        0.04f, 0, 0.25f, 0.36f, -0.05f, 0.36f, -0.27f, 0, 0.02f, -0.36f, -0.27f, -0.36f, -0.05f);
  }

  /** Water with islets, and three sets of wavelets that rise and sink in turn. */
  private static Glb sea() {
    var dice = new Dice(5);
    var sea = new Glb().joint("Sea", "", 0, 0, 0);
    sea.add(
        each(
                100,
                i -> Shape.plane(24, 24).at(i % 10 * 24 - 108, 0, Math.floorDiv(i, 10) * 24 - 130))
            .colored(rgb(0x2b93bd)));
    float[] islets = {
      -15, -6, 1.5f, 16, -10, 1.9f, 13.5f, 3, 0.8f, -20, -16, 2.2f, -12.5f, 4, 0.6f, 5, -34, 2.6f,
      -9, -40, 2
    };
    for (int i = 0; i < islets.length; i += 3) {
      sea.add(islet().turnedY(40 * i).scaled(islets[i + 2]).at(islets[i], 0, islets[i + 1]));
    }
    for (int set = 0; set < 3; set++) {
      var wavelets = new ArrayList<Shape>();
      for (int i = 0; i < 45; i++) {
        Shape crest =
            Shape.lathe(4, 0.5f, -0.1f, 0, 0.14f).scaled(dice.between(1.5f, 3.5f), 1, 0.5f);
        wavelets.add(crest.at(dice.between(-28, 28), 0, dice.between(-34, 9)));
      }
      sea.joint("Waves" + set, "Sea", 0, 0, 0).add(Shape.of(wavelets).colored(rgb(0x8fd6e8)));
    }
    sea.clip("Swell", 5);
    for (int set = 0; set < 3; set++) {
      double lag = set * 2.1;
      sea.move(
          "Waves" + set, t -> xyz(0.5 * Math.cos(t + lag), 0.09 * Math.sin(t + lag) - 0.04, 0));
    }
    return sea;
  }

  private static Shape islet() {
    Shape tree =
        Shape.of(
            cylinder(0.08f, 0.4f, 5).at(0, 0.2f, 0).colored(DARK_WOOD),
            each(2, i -> cone(0.42f - 0.1f * i, 0.65f, 6).at(0, 0.6f + 0.35f * i, 0))
                .colored(rgb(0x2f7d54)));
    return Shape.of(
        cylinder(1.75f, 0.05f, 9).colored(rgb(0x8fd6e8)),
        Shape.lathe(7, 1.45f, 0, 1.15f, 0.5f).colored(rgb(0xe3c995)),
        Shape.lathe(7, 1.15f, 0.5f, 1, 0.65f).colored(GRASS),
        lump(0.35f, 3).at(1.3f, 0.1f, 0.5f).colored(rgb(0x8d8794)),
        tree.at(0.3f, 0.6f, -0.2f),
        tree.scaled(0.7f).at(-0.45f, 0.6f, 0.3f));
  }
}
