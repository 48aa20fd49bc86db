package hotplate.codebread.view.models;

import static hotplate.codebread.view.models.Palette.CHAR;
import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CLAY;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.CRUST;
import static hotplate.codebread.view.models.Palette.ICE;
import static hotplate.codebread.view.models.Palette.LEAF;
import static hotplate.codebread.view.models.Palette.MOSS;
import static hotplate.codebread.view.models.Palette.SOIL;
import static hotplate.codebread.view.models.Palette.TOMATO;
import static hotplate.codebread.view.models.Palette.shade;
import static hotplate.codebread.view.models.Parts.ball;
import static hotplate.codebread.view.models.Parts.hoop;
import static hotplate.codebread.view.models.Parts.leaf;
import static hotplate.codebread.view.models.Parts.pair;
import static hotplate.codebread.view.models.Parts.post;
import static hotplate.codebread.view.models.Parts.slab;
import static hotplate.codebread.view.models.Parts.turned;

import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;
import hotplate.codebread.rules.catalog.Figure;
import hotplate.codebread.rules.catalog.Look;
import java.util.ArrayList;
import java.util.List;

/** Ingredients, about 0.4 m across so that they read from the play camera, and pizzas. */
final class Foods {
  private static final float CHEESE_Y = 0.085f;

  private Foods() {}

  /** A pizza, with a topping for each ingredient but the flour. */
  static Shape pizza(Color sauce, List<Look> ingredients) {
    List<Shape> toppings = toppings(ingredients, false);
    return Shape.of(
        crust(CRUST),
        post(0.37f, 0.07f, sauce),
        toppings.isEmpty()
            ? leaf(0.13f, MOSS).turnedY(50).at(0, CHEESE_Y, 0.17f).around(6)
            : Shape.of(toppings));
  }

  /** A pale base with what has been put on it so far. */
  static Shape rawPizza(Color dough, List<Look> ingredients) {
    List<Shape> parts = toppings(ingredients, true);
    parts.add(crust(dough));
    parts.add(post(0.37f, 0.07f, dough.mix(CRUST, 0.25f)));
    return Shape.of(parts);
  }

  /** A round loaf with three cuts. */
  static Shape dough(Color color) {
    Shape cut = slab(0.03f, 0.02f, 0.2f, CRUST).turnedY(25);
    return turned(color, 0.2f, 0, 0.26f, 0.06f, 0.24f, 0.14f, 0.15f, 0.21f, 0, 0.23f)
        .plus(cut.at(0, 0.215f, 0), cut.at(0.09f, 0.2f, 0), cut.at(-0.09f, 0.2f, 0));
  }

  /** Something that has been freeze-dried bristles with ice. */
  static Shape frosted(Shape food) {
    Shape icicle = Shape.cone(0.06f, 0.26f, 4).faceted().colored(ICE).at(0, 0.22f, 0);
    return food.plus(
        icicle.turnedX(65).around(5).at(0, 0.17f, 0), icicle.turnedX(25).around(2).at(0, 0.17f, 0));
  }

  /** Cheese lies in shreds until it is baked. */
  private static List<Shape> toppings(List<Look> ingredients, boolean raw) {
    List<Shape> parts = new ArrayList<>();
    int layer = 0;
    for (Look look : ingredients) {
      Color color = Color.rgb(look.rgb());
      if (look.figure() == Figure.CHEESE) {
        Shape shred = slab(0.05f, 0.03f, 0.2f, color).turnedY(40).at(0, 0.07f, 0.17f);
        parts.add(raw ? shred.around(7) : post(0.31f, 0.078f, color));
      } else if (look.figure() != Figure.WHEAT) {
        boolean outer = layer % 2 == 0;
        Shape one =
            topping(look.figure(), color).at(0, CHEESE_Y + layer * 0.004f, outer ? 0.24f : 0.12f);
        parts.add(one.around(outer ? 5 : 3).turnedY(layer * 18));
        layer++;
      }
    }
    return parts;
  }

  /** Black, shrunken and cracked, whatever it was meant to be. */
  static Shape burntPizza() {
    Shape crack = slab(0.025f, 0.02f, 0.26f, CLAY).turnedY(20).at(0, 0.06f, 0.17f);
    Shape lump = ball(0.07f, CHAR).at(0.1f, 0.07f, 0.17f);
    return Shape.of(crust(CHAR), post(0.37f, 0.07f, SOIL), crack.around(5), lump.around(4))
        .scaled(0.9f);
  }

  static Shape tomato(Color color) {
    return ball(0.17f, color)
        .scaled(1, 0.85f, 1)
        .plus(leaf(0.11f, MOSS).around(5).at(0, 0.145f, 0), post(0.018f, 0.2f, MOSS));
  }

  static Shape ear(Color color) {
    return Shape.lathe(5, 0, 0, 0.055f, 0.05f, 0.045f, 0.17f, 0, 0.27f).colored(color);
  }

  static Shape pepper(Color color) {
    Shape lobe = ball(0.11f, color).scaled(1, 1.6f, 1).at(0, 0.17f, 0.07f);
    return lobe.around(3).plus(post(0.03f, 0.42f, MOSS));
  }

  private static Shape crust(Color color) {
    return Shape.torus(0.38f, 0.06f, 14, 5).at(0, 0.06f, 0).colored(color);
  }

  private static Shape topping(Figure figure, Color color) {
    return switch (figure) {
      case TOMATO ->
          post(0.08f, 0.015f, shade(color, 0.3f)).plus(post(0.045f, 0.02f, color.mix(CREAM, 0.3f)));
      case MUSHROOM ->
          post(0.095f, 0.04f, color.mix(SOIL, 0.6f))
              .scaled(1, 1, 0.65f)
              .plus(slab(0.06f, 0.035f, 0.1f, CREAM).at(0, 0, 0.07f));
      case LEAF -> leaf(0.2f, color).turnedY(70).at(-0.09f, 0.02f, 0);
      case PEPPER -> hoop(0.059f, 0.022f, color).at(0, 0.015f, 0);
      case SAUSAGE -> post(0.075f, 0.02f, color);
      default -> ball(0.055f, color).at(0, 0.02f, 0);
    };
  }

  /** Three plump ears in a fan, which read at the size of an icon. */
  static Shape ears(Color color) {
    Shape stalk =
        post(0.022f, 0.2f, color)
            .plus(ear(color.mix(CHEESE, 0.6f)).scaled(1.35f, 1, 1.35f).at(0, 0.15f, 0));
    return pair(stalk.turnedZ(30).at(0.03f, 0, 0)).plus(stalk);
  }

  static Shape sheaf(Color color) {
    Shape stalk = post(0.02f, 0.36f, CRUST).at(0, -0.15f, 0).plus(ear(color).at(0, 0.14f, 0));
    return stalk
        .turnedX(22)
        .around(5)
        .plus(stalk, post(0.062f, 0.05f, TOMATO).at(0, -0.02f, 0))
        .at(0, 0.15f, 0);
  }

  static Shape cheese(Color color) {
    Color hole = color.mix(CLAY, 0.55f);
    return Shape.extrusion(0.2f, -0.26f, 0.14f, 0.22f, 0.16f, 0.24f, -0.03f, 0.14f, -0.2f)
        .at(0, 0.1f, 0)
        .colored(color)
        .plus(
            post(0.045f, 0.203f, hole).at(0.11f, 0, -0.04f),
            post(0.035f, 0.203f, hole).at(-0.04f, 0, 0.07f),
            ball(0.05f, hole).scaled(1, 1, 0.2f).at(0.08f, 0.1f, 0.155f));
  }

  static Shape mushroom(Color color) {
    Shape spot = ball(0.045f, CREAM).scaled(1, 0.5f, 1).turnedX(35).at(0, 0.335f, 0.14f);
    return Shape.of(
        turned(CREAM, 0.1f, 0, 0.07f, 0.24f),
        turned(color, 0.24f, 0.2f, 0.21f, 0.29f, 0.12f, 0.36f, 0, 0.39f),
        spot.around(5));
  }

  static Shape sprig(Color color) {
    return Shape.of(
        post(0.02f, 0.24f, MOSS),
        leaf(0.28f, color).turnedX(-20).around(3).at(0, 0.08f, 0),
        leaf(0.2f, color.mix(CREAM, 0.2f)).turnedX(-35).around(3).turnedY(60).at(0, 0.22f, 0));
  }

  static Shape sausage(Color color) {
    return turned(
            color, 0.04f, -0.28f, 0, -0.24f, 0.09f, -0.18f, 0.09f, 0.18f, 0, 0.24f, 0.04f, 0.28f)
        .turnedZ(90)
        .at(0, 0.09f, 0);
  }
}
