package hotplate.codebread.view.voyage;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CLAY;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.CRUST;
import static hotplate.codebread.view.models.Palette.ICE;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.LEAF;
import static hotplate.codebread.view.models.Palette.MOSS;
import static hotplate.codebread.view.models.Palette.ORANGE;
import static hotplate.codebread.view.models.Palette.PLUM;
import static hotplate.codebread.view.models.Palette.SKY;
import static hotplate.codebread.view.models.Palette.SLATE;
import static hotplate.codebread.view.models.Palette.SOIL;
import static hotplate.codebread.view.models.Palette.STEEL;
import static hotplate.codebread.view.models.Palette.TEAL;
import static hotplate.codebread.view.models.Palette.TOMATO;
import static hotplate.codebread.view.models.Palette.WOOD;

import hotplate.api.canvas.Canvas;
import hotplate.codebread.rules.voyage.catalog.Sign;

/** Draws the signs of upgrades, hazards and events. Each has an outline of its own. */
final class Signs {
  private static final float[] DROP = {
    0, -1, 0.62f, 0.1f, 0.66f, 0.5f, 0.38f, 0.88f, 0, 1, -0.38f, 0.88f, -0.66f, 0.5f, -0.62f, 0.1f
  };

  private Signs() {}

  static void draw(Canvas canvas, Sign sign, float x, float y, float radius) {
    var pen = new Pen(canvas, x, y, radius);
    switch (sign) {
      case AIR -> {
        pen.ring(-0.25f, 0.25f, 0.7f, 0.18f, ICE);
        pen.ring(0.58f, -0.52f, 0.4f, 0.15f, SKY);
        pen.disc(-0.42f, 0.06f, 0.12f, ICE);
      }
      case FIRE -> {
        pen.polygon(
            ORANGE, 0.1f, -1, 0.45f, -0.35f, 0.75f, 0.3f, 0.5f, 0.85f, 0, 1, -0.5f, 0.85f, -0.75f,
            0.3f, -0.55f, -0.45f, -0.25f, -0.1f);
        pen.at(0, 0.42f, 0.5f).polygon(CHEESE, DROP);
      }
      case METEOR -> {
        pen.polygon(
            ORANGE, -0.7f, -0.1f, 0.35f, -0.95f, 0.25f, -0.55f, 1, -1, 0.55f, -0.25f, 0.95f, -0.35f,
            0.1f, 0.7f);
        pen.ball(-0.33f, 0.33f, 0.6f, STEEL);
        pen.disc(-0.48f, 0.25f, 0.14f, SLATE);
      }
      case LEAK -> {
        pen.polygon(STEEL, -0.85f, -1, -0.4f, -1, -0.4f, -0.2f, -0.6f, -0.42f, -0.85f, -0.25f);
        pen.polygon(STEEL, -0.85f, 1, -0.4f, 1, -0.4f, 0.3f, -0.65f, 0.2f, -0.85f, 0.42f);
        pen.stroke(ICE, 0.2f, -0.55f, 0, 0.9f, 0);
        pen.stroke(SKY, 0.2f, -0.05f, -0.3f, 0.7f, -0.65f);
        pen.stroke(SKY, 0.2f, -0.05f, 0.3f, 0.7f, 0.65f);
      }
      case SMOKE -> {
        pen.oval(0, 0.35f, 0.95f, 0.38f, STEEL);
        pen.disc(-0.3f, -0.05f, 0.45f, STEEL);
        pen.disc(0.28f, -0.2f, 0.52f, STEEL);
      }
      case COLD -> {
        pen.stroke(ICE, 0.2f, 0, -0.9f, 0, 0.9f);
        pen.stroke(ICE, 0.2f, -0.78f, -0.45f, 0.78f, 0.45f);
        pen.stroke(ICE, 0.2f, -0.78f, 0.45f, 0.78f, -0.45f);
        pen.ring(0, 0, 0.55f, 0.14f, SKY);
      }
      case HEAT -> {
        pen.burst(8, 0.62f, 1, 0, ORANGE);
        pen.disc(0, 0, 0.52f, CHEESE);
      }
      case WATER -> {
        pen.polygon(SKY, DROP);
        pen.disc(-0.22f, 0.4f, 0.14f, ICE);
      }
      case PLANT -> {
        pen.stroke(MOSS, 0.18f, 0, 0.9f, 0, 0.1f);
        pen.polygon(LEAF, 0, 0.35f, -0.65f, 0.2f, -0.95f, -0.5f, -0.25f, -0.3f);
        pen.polygon(LEAF, 0, 0.1f, 0.2f, -0.65f, 0.95f, -0.9f, 0.7f, -0.1f);
      }
      case PIZZA -> {
        pen.polygon(CHEESE, -0.75f, -0.6f, 0.75f, -0.6f, 0, 1);
        pen.stroke(CRUST, 0.34f, -0.72f, -0.65f, 0, -0.8f, 0.72f, -0.65f);
        pen.disc(-0.2f, -0.25f, 0.17f, TOMATO);
        pen.disc(0.12f, 0.2f, 0.17f, TOMATO);
      }
      case COIN -> {
        pen.disc(0, 0, 1, SOIL);
        pen.disc(0, 0, 0.88f, CHEESE);
        pen.ring(0, 0, 0.68f, 0.12f, CRUST);
        pen.burst(4, 0.16f, 0.42f, 0, CLAY);
      }
      case CLOCK -> {
        pen.disc(0, 0, 0.92f, CREAM);
        pen.stroke(INK, 0.17f, 0, -0.55f, 0, 0, 0.4f, 0.25f);
      }
      case BOLT ->
          pen.polygon(
              CHEESE, 0.35f, -1, 0.15f, -0.2f, 0.7f, -0.2f, -0.35f, 1, -0.15f, 0.2f, -0.7f, 0.2f);
      case SHIELD -> {
        float[] shield = {0, -1, 0.82f, -0.68f, 0.72f, 0.3f, 0, 1, -0.72f, 0.3f, -0.82f, -0.68f};
        pen.polygon(TEAL, shield);
        pen.at(0, -0.03f, 0.55f).polygon(ICE, shield);
      }
      case HEART -> {
        pen.disc(-0.42f, -0.32f, 0.5f, TOMATO);
        pen.disc(0.42f, -0.32f, 0.5f, TOMATO);
        pen.polygon(TOMATO, -0.82f, -0.02f, 0, -0.4f, 0.82f, -0.02f, 0, 0.9f);
      }
      case WRENCH -> {
        pen.stroke(STEEL, 0.36f, -0.68f, 0.68f, 0.2f, -0.2f);
        pen.polygon(
            STEEL, -0.12f, -0.2f, -0.05f, -0.75f, 0.5f, -0.98f, 0.25f, -0.5f, 0.5f, -0.25f, 0.98f,
            -0.5f, 0.75f, 0.05f, 0.2f, 0.12f);
      }
      case BAG -> {
        pen.ring(0, -0.35f, 0.55f, 0.16f, CRUST);
        pen.box(0, 0.3f, 0.85f, 0.6f, 0.22f, CLAY, WOOD);
        pen.disc(0, 0.15f, 0.15f, CHEESE);
      }
      case BALL -> {
        pen.stroke(STEEL, 0.14f, -0.95f, 0.5f, -0.45f, 0.15f);
        pen.stroke(STEEL, 0.14f, -0.6f, 0.85f, -0.15f, 0.52f);
        pen.ball(0.3f, -0.25f, 0.64f, TOMATO);
      }
      case QUESTION -> {
        pen.disc(0, 0, 0.95f, PLUM);
        pen.stroke(
            CREAM, 0.2f, -0.3f, -0.32f, -0.12f, -0.54f, 0.18f, -0.54f, 0.33f, -0.26f, 0, 0, 0,
            0.16f);
        pen.disc(0, 0.54f, 0.13f, CREAM);
      }
    }
  }
}
