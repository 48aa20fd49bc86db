package hotplate.codebread.view.models;

import static hotplate.codebread.view.models.Palette.*;
import static hotplate.codebread.view.models.Parts.*;

import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ingredients, about 0.4 m across so that they read from the play camera, and pizzas. */
public final class Foods {
  private static final float CHEESE_Y = 0.085f;

  private Foods() {}

  /** The ingredient with this look, or null if there is none. */
  public static @Nullable Shape ingredient(String look, @Nullable Color color) {
    return switch (look) {
      case "tomato" -> tomato(color == null ? TOMATO : color).scaled(1.25f).at(0, 0.18f, 0);
      case "wheat" -> sheaf(color == null ? CHEESE : color);
      case "flour" -> sack();
      case "dough" -> ball(0.22f, CREAM.mix(CRUST, 0.3f)).scaled(1, 0.6f, 1).at(0, 0.12f, 0);
      case "cheese" -> cheese(color == null ? CHEESE : color);
      case "mushroom" -> mushroom(color == null ? CLAY : color);
      case "basil", "herb" -> sprig(color == null ? LEAF : color);
      case "pepper" -> pepper(color == null ? ORANGE : color);
      case "pineapple" -> pineapple();
      case "sausage" -> sausage(color == null ? shade(TOMATO, 0.3f) : color);
      default -> null;
    };
  }

  /** A pizza, with a kind of topping for each look that makes one. */
  public static Shape pizza(List<String> looks, List<@Nullable Color> colors) {
    List<Shape> parts = new ArrayList<>();
    boolean sauce = looks.contains("tomato");
    parts.add(crust(CRUST));
    parts.add(post(0.37f, 0.07f, sauce ? TOMATO : CREAM.mix(CHEESE, 0.35f)));
    if (looks.contains("cheese")) {
      parts.add(post(0.31f, 0.078f, CHEESE));
    }
    List<String> laid = new ArrayList<>();
    for (int i = 0; i < looks.size(); i++) {
      Shape topping = topping(looks.get(i), colors.get(i), laid.contains(looks.get(i)));
      laid.add(looks.get(i));
      if (topping != null) {
        int layer = parts.size();
        float radius = layer % 2 == 0 ? 0.24f : 0.14f;
        Shape one = topping.at(0, CHEESE_Y + layer * 0.002f, radius);
        parts.add(one.around(layer % 2 == 0 ? 5 : 3).turnedY(layer * 19));
      }
    }
    return Shape.of(parts);
  }

  /** Black, shrunken and cracked, whatever it was meant to be. */
  public static Shape burntPizza() {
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

  private static @Nullable Shape topping(String look, @Nullable Color color, boolean again) {
    return switch (look) {
      case "wheat", "flour", "dough", "cheese" -> null;
      case "tomato" -> again ? post(0.075f, 0.02f, shade(TOMATO, 0.4f)) : post(0.06f, 0.008f, CREAM);
      case "mushroom" ->
          post(0.075f, 0.025f, SOIL.mix(WOOD, 0.4f))
              .scaled(1, 1, 0.65f)
              .plus(slab(0.05f, 0.02f, 0.09f, CREAM).at(0, 0, 0.06f));
      case "basil", "herb" -> leaf(0.17f, color == null ? MOSS : color).turnedY(70).at(-0.07f, 0.02f, 0);
      case "pepper" -> hoop(0.059f, 0.02f, color == null ? ORANGE : color).at(0, 0.015f, 0);
      case "pineapple" -> slab(0.1f, 0.035f, 0.08f, CHEESE.mix(CREAM, 0.3f));
      case "sausage" -> post(0.075f, 0.02f, shade(TOMATO, 0.45f));
      default -> ball(0.055f, color == null ? TEAL : color).at(0, 0.02f, 0);
    };
  }

  private static Shape sheaf(Color color) {
    Shape stalk = post(0.02f, 0.36f, CRUST).at(0, -0.15f, 0).plus(ear(color).at(0, 0.14f, 0));
    return stalk
        .turnedX(22)
        .around(5)
        .plus(stalk, post(0.062f, 0.05f, TOMATO).at(0, -0.02f, 0))
        .at(0, 0.15f, 0);
  }

  private static Shape sack() {
    return turned(CREAM, 0.16f, 0, 0.21f, 0.1f, 0.18f, 0.28f, 0.07f, 0.36f, 0.13f, 0.45f)
        .plus(hoop(0.08f, 0.025f, WOOD).at(0, 0.36f, 0));
  }

  private static Shape cheese(Color color) {
    Color hole = color.mix(CLAY, 0.55f);
    return Shape.extrusion(0.2f, -0.26f, 0.14f, 0.22f, 0.16f, 0.24f, -0.03f, 0.14f, -0.2f)
        .at(0, 0.1f, 0)
        .colored(color)
        .plus(
            post(0.045f, 0.203f, hole).at(0.11f, 0, -0.04f),
            post(0.035f, 0.203f, hole).at(-0.04f, 0, 0.07f),
            ball(0.05f, hole).scaled(1, 1, 0.2f).at(0.08f, 0.1f, 0.155f));
  }

  private static Shape mushroom(Color color) {
    Shape spot = ball(0.045f, CREAM).scaled(1, 0.5f, 1).turnedX(35).at(0, 0.335f, 0.14f);
    return Shape.of(
        turned(CREAM, 0.1f, 0, 0.07f, 0.24f),
        turned(color, 0.24f, 0.2f, 0.21f, 0.29f, 0.12f, 0.36f, 0, 0.39f),
        spot.around(5));
  }

  private static Shape sprig(Color color) {
    return Shape.of(
        post(0.02f, 0.24f, MOSS),
        leaf(0.28f, color).turnedX(-20).around(3).at(0, 0.08f, 0),
        leaf(0.2f, color.mix(CREAM, 0.2f)).turnedX(-35).around(3).turnedY(60).at(0, 0.22f, 0));
  }

  private static Shape pineapple() {
    return ball(0.15f, CHEESE.mix(ORANGE, 0.4f))
        .scaled(1, 1.3f, 1)
        .faceted()
        .at(0, 0.18f, 0)
        .plus(spike(0.04f, 0.22f, MOSS).turnedX(28).around(5).at(0, 0.33f, 0));
  }

  private static Shape sausage(Color color) {
    return turned(color, 0.04f, -0.28f, 0, -0.24f, 0.09f, -0.18f, 0.09f, 0.18f, 0, 0.24f, 0.04f, 0.28f)
        .turnedZ(90)
        .at(0, 0.09f, 0);
  }
}
